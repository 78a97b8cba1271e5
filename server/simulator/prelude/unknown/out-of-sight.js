// Code out of sight keeps what it is given. Whenever it runs, it may call the functions and change the objects.
//
// Calls that can print leave a gap, since there may be any number of them at any time. Other calls matter
// only by what they write, so that is made unknown each time.

const host = require("../host.js");
const run = require("../language/run.js");
const { NativeMap, NativeSet, some } = require("./native.js");
const state = require("./state.js");
const { change, renew } = require("./changes.js");
const { boundParts, isOwn } = require("./functions.js");
const { attempt, isObject, isPlainData, lookUp, membersOf, peek } = require("./objects.js");
const { isAnyPending, settleByCalling, settleFromOutside } = require("./promises.js");
const { departs, doubt } = require("./questions.js");
const { Lead, PRINTER, Reach } = require("./reach.js");
const { isUnknown, unknown } = require("./value.js");

/** @typedef {import("./value.js").Origin} Origin */
/** @typedef {import("./value.js").Facts} Facts */
/**
 * @typedef {object} Gift
 * @property {string} name Who holds it.
 * @property {unknown[]} values
 * @property {"callback" | "lead" | "listener" | "quiet"} kind A quiet holder calls nothing by itself.
 * @property {boolean} mayChange Whether the holder can write to the objects, besides calling the functions.
 * @property {number} site
 * @property {Origin} [origin] The holder's.
 */

/** How many values are looked at again in one run, before the rest of it is left in doubt. */
const MOST_REVIEWED = 10_000;
const NEARBY_FUNCTIONS = 3;
const TIMERS = ["setTimeout", "setInterval", "setImmediate", "requestAnimationFrame", "requestIdleCallback"];
/** Scripts of the page, and files of the project that are missing, may all work together. */
const OTHER_CODE = { isForeign: true };

/** The gifts that could still do more than they have. @type {Set<Gift>} */
const held = new NativeSet();
/** What was given to each origin before the entry began. @type {Map<Origin, unknown[]>} */
const earlier = new NativeMap();
/** The functions and objects that, in an earlier call, may have given each origin a callback that prints. @type {Map<Origin, unknown[]>} */
const subscribers = new NativeMap();
/** What other calls of the file's functions may write while an entry waits. @type {Array<[import("./findings.js").Variable, unknown[]]>} */
const shared = [];
/** One for each classic script. @type {import("./functions.js").Summary[]} */
const scriptGlobals = [];
/** The last look at all that is held. @type {{ reach: import("./reach.js").Found, variables: import("./findings.js").Variable[], at: number } | undefined} */
let looked;
let reviewed = 0;
let progressAtJob = -1;
let hasGlobals = false;
let othersMayCancel = false;
/** The function that is being run as an entry, and those around it: they are not called again meanwhile. @type {unknown[]} */
let running = [];

Reach.heldBy = (origin) => {
  if (!run.settings.hasEntry) return origin.isForeign && !hasGlobals ? [GLOBALS] : [];
  const isSubscribed = Reach.withoutRunning(subscribers.get(origin) ?? []).length > 0;
  return isSubscribed && !run.isSettingUp ? [PRINTER] : Reach.withoutRunning(earlier.get(origin) ?? []);
};
Reach.withoutRunning = (values) => values.filter((value) => !running.includes(value));

/** The globals that the program has made. */
const GLOBALS = new Lead((reach) => {
  reach.mayGrow = true;
  for (const summary of scriptGlobals) reach.addSummary(summary);
  for (const name of Object.keys(globalThis)) {
    const { value, configurable } = Reflect.getOwnPropertyDescriptor(globalThis, name) ?? {};
    if (!configurable || value === undefined || run.globalsOfPackages.has(name)) continue;
    reach.add(value, true);
    const write = (/** @type {unknown} */ next) => Reflect.set(globalThis, name, next);
    if (!isObject(value)) reach.variables.push({ name, read: () => peek(globalThis, name), write, takesData: false });
  }
});

/** Past a gap nothing is certain, so a rough look will do. The gaps of a setup do not count. */
const isMoot = () => state.isPastGap && !run.isSettingUp;

/** Whether only code out of sight has run since `looked` was made. */
const isCurrent = () => looked?.at === state.progress - state.inertProgress && !looked.reach.isOutdated;

/** @param {import("./reach.js").Found} reach @param {import("./findings.js").Variable[]} variables */
function remember(reach, variables) {
  variables.push(...reach.variables);
  looked = { reach, variables, at: state.progress - state.inertProgress };
}

/** A witness keeps its real values and prints nothing, so a holder matters only if it can settle a promise. @param {Gift} gift */
function settleNearby({ name, values, origin }) {
  const mayOwnSettle = isAnyPending();
  const members = values.flatMap((value) =>
    mayOwnSettle && isPlainData(value) && !isUnknown(value) ? membersOf(Object(value)) : [value],
  );
  const functions = members.filter((value) => typeof value === "function" && !isUnknown(value));
  for (const callback of /** @type {Function[]} */ (functions)) {
    if (!mayOwnSettle && isOwn(boundParts.get(callback)?.[0] ?? callback)) continue;
    let opened = 0;
    const reach = new Reach((it) => it.add(callback, false), { until: () => opened++ > NEARBY_FUNCTIONS });
    if (origin && reach.resolvers.length > 0) origin.settles = true;
    if (isOwn(callback)) settleByCalling(name, callback, reach);
    else settleFromOutside(name, reach);
  }
}

/** Lets the holder of `gift` do all that it can. @param {Gift} gift */
function review(gift, mayShare = false) {
  const { name, values, kind, mayChange, site } = gift;
  const isCalled = kind === "callback" || kind === "listener";
  const isShared = mayShare && isCalled;
  if (run.settings.isProbing) return isCalled ? settleNearby(gift) : undefined;
  if (isMoot() && !isCalled) return;
  const earlier = isShared && (isMoot() || isCurrent()) ? looked : undefined;
  const reach = new Reach((it) => it.addAll(values, mayChange), { earlier: earlier?.reach });
  if (isCalled) for (const given of reach.givenSites) host.noteHandedOver(given);
  // What a package changes inside itself cannot be made unknown.
  if ((reach.isLoud && kind !== "quiet") || (reach.runsPackage && isCalled)) doubt(kind, name, site);
  if (run.entry !== 0 && !run.isSettingUp && kind === "lead") host.noteReach([...reach.sites], !reach.isUnbounded);
  const isBroad = change(reach, name);
  if (isBroad && reach.mayGrow && !reach.isLoud && !run.isSettingUp) held.add(gift);
  else held.delete(gift);
  const isWhole = earlier || held.size === Number(held.has(gift)) || isMoot();
  if (isShared && isWhole && (run.isSettingUp || isMoot() || !reach.isLoud)) remember(reach, earlier?.variables ?? []);
  else if (earlier || held.has(gift)) looked = undefined;
  if (kind === "lead" && reach.resolvers.length + reach.rejecters.length > 0) doubt(kind, name, site);
  if (!isCalled) return;
  settleFromOutside(name, reach);
  // A console method has no entry of its own to be numbered in.
  for (const log of reach.loggers) if (departs("calls", name)) log(unknown("an argument"));
}

/** Code out of sight may run now. */
function letRun() {
  state.epoch++;
  if (isMoot() || run.settings.isProbing) held.clear();
  if (held.size === 0) return;
  if (isCurrent()) return looked?.variables.forEach((variable) => renew(variable, []));
  const gifts = [...held];
  const reach = new Reach((it) => gifts.forEach(({ values, mayChange }) => it.addAll(values, mayChange)));
  looked = undefined;
  reviewed += reach.size;
  if (reviewed > MOST_REVIEWED) return doubt("untried", "");
  const isPlain = !reach.isLoud && !reach.runsPackage && reach.resolvers.length + reach.rejecters.length === 0;
  if (!isPlain || !change(reach, gifts[0].name)) return gifts.forEach((gift) => review(gift));
  for (const given of reach.givenSites) host.noteHandedOver(given);
  remember(reach, []);
}

/**
 * @param {string} name Who is given the values.
 * @param {unknown[]} values
 * @param {Gift["kind"]} [kind] A listener cannot run before the next task.
 * @param {boolean} [mayChange]
 * @param {Origin} [origin]
 */
function handOver(name, values, kind = "callback", mayChange = false, origin = undefined) {
  if (state.isLooking || run.giveUpPackage || !some(values, isObject)) return;
  host.needGuards();
  host.noteUnknowns();
  if (origin && run.isSettingUp) earlier.set(origin, [...(earlier.get(origin) ?? []), ...values.filter(isObject)]);
  const before = held.size;
  review({ name, values, kind, mayChange, site: run.cursor[0], origin }, true);
  if (held.size > before) noteOwnProgress();
}

/** Something has happened that a failure would not undo, but that changes nothing which is held. */
function noteOwnProgress() {
  state.progress += 2;
  state.inertProgress += 2;
}

/** The file's other functions may be called now. They find what the entry has left in their variables. */
function letOthersRun() {
  if (run.entry === 0 || run.isSettingUp) return;
  for (const [variable, leads] of shared) {
    const value = attempt(variable.read);
    renew(variable, leads);
    if (!isUnknown(value)) share(variable.name, value);
  }
}

/** An entry leaves a value where other code finds it. @param {string} name @param {unknown} value */
function share(name, value) {
  doubtIfTimer(name, value);
  handOver(name, [value], "callback", true);
}

/** The ids of frames and idle callbacks are counted apart. @param {number} id @param {string} name */
const isOnlyTimeout = (id, name) => !host.isAnyWaiting(TIMERS.slice(2)) && run.shareTimer?.(id, name);

/** @param {string} name @param {unknown} value */
function doubtIfTimer(name, value) {
  const mayBeTimer =
    typeof value === "number"
      ? value > 0 && othersMayCancel
      : isObject(value) && !isUnknown(value) && lookUp(Object(value), "hasRef").found;
  if (mayBeTimer && host.isAnyWaiting(TIMERS) && !(typeof value === "number" && isOnlyTimeout(value, name)))
    doubt("shared", name);
}

/** Code out of sight, of this origin, runs now. @param {string} name @param {Origin} origin */
function enter(name, origin) {
  if (state.isLooking || run.giveUpPackage) return;
  run.hasRunOutOfSight = true;
  origin.onEnter?.(name);
  letRun();
  if (origin.isForeign) run.admitGlobals();
  // A witness makes nothing of a lead.
  const values = run.isSettingUp || (run.settings.isProbing && run.settings.hasEntry) ? [] : Reach.heldBy(origin);
  hasGlobals ||= origin.isForeign === true;
  if (values.length > 0) handOver(name, values, run.settings.hasEntry ? "lead" : "callback", true);
}

module.exports = {
  GLOBALS,
  OTHER_CODE,
  givenEarlier: () => [...earlier.values()].flat(),
  enter,
  handOver,
  letOthersRun,
  letRun,
  share,
  /** A script that the program added to the page runs in some later task. @param {string} name */
  loadsScript(name) {
    host.leaveOpen();
    if (!run.settings.hasEntry) handOver(name, [GLOBALS], "listener", true);
  },
  /** A value is put into an unknown one, where its holder finds it when it next runs. @param {Facts} facts @param {unknown} value */
  store(facts, value) {
    if (state.isLooking || run.giveUpPackage) return;
    // A setter may tell those who watch.
    if (!facts.isData && run.settings.hasEntry && !run.isSettingUp && !run.settings.isProbing)
      enter(facts.name, facts.origin);
    if (run.entry !== 0 && !run.isSettingUp) doubtIfTimer(facts.name, value);
    if (!isObject(value) || (typeof value === "function" && run.isUnknown(value))) return;
    host.leaveOpen();
    if (run.isSettingUp) return handOver(facts.name, [value], "callback", true, facts.origin);
    if (run.settings.breadth === "real") host.noteChange();
    held.add({ name: facts.name, values: [value], kind: "callback", mayChange: true, site: run.cursor[0] });
    looked = undefined;
  },
  /** Something is read from an unknown value. If it was made from a callback, a getter may run that. @param {Facts} facts */
  noteUse(facts) {
    if (facts.wraps && !state.isLooking && run.settings.hasEntry && !run.isSettingUp) {
      handOver(facts.name, Reach.withoutRunning(facts.wraps), "lead");
    }
  },
  /** Code that may have been scheduled, and never prints, can write at any later time. @param {string} name @param {object} code */
  keep(name, code) {
    held.add({ name, values: [code], kind: "callback", mayChange: true, site: run.cursor[0] });
    looked = undefined;
  },
  /** @param {import("./functions.js").Summary} summary */
  shareGlobals: (summary) => void scriptGlobals.push(summary),
  /** @param {import("./reach.js").Found} reach @param {unknown[]} leads */
  shareVariables(reach, leads) {
    othersMayCancel ||= reach.mayFire;
    for (const variable of reach.variables) shared.push([variable, leads]);
  },
  /** @param {unknown} root @param {Iterable<Origin>} origins */
  noteSubscriber(root, origins) {
    for (const origin of origins) subscribers.set(origin, [...(subscribers.get(origin) ?? []), root]);
  },
  /** @param {unknown[]} functions */
  beginEntry(functions) {
    running = functions;
    run.entry = 0;
    held.clear();
    looked = undefined;
    state.isPastGap = false;
  },
  beginJob() {
    if (state.progress === progressAtJob) return void state.epoch++;
    letOthersRun();
    letRun();
    noteOwnProgress();
    progressAtJob = state.progress;
  },
};
