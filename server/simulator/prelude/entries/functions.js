// Calls a function that the file never calls, with unknown arguments (`syntax/rewrite/offers.rs`).
//
// Any of the file's functions may have been called before, so all that they can write is unknown.

const host = require("../host.js");
const run = require("../language/run.js");
const { modules } = require("../language/modules/registry.js");
const { esmOf } = require("../language/modules/linking.js");
const { cancel, task } = require("../language/scheduling.js");
const printing = require("../common/console.js");
const state = require("../unknown/state.js");
const { factsOf, isUnknown, rename, unknown } = require("../unknown/value.js");
const { change, makeUnknown } = require("../unknown/changes.js");
const { expectNoHandler, mayFail, noteUncaught } = require("../unknown/failures.js");
const { MOST_PARAMETERS, isOwn, kindOf, summaryOf } = require("../unknown/functions.js");
const { NativeMap, NativeSet } = require("../unknown/native.js");
const { isObject, isPlainData, lookUp, peek } = require("../unknown/objects.js");
const outOfSight = require("../unknown/out-of-sight.js");
const { departs, doubt, forgetAnswers } = require("../unknown/questions.js");
const { LISTENERS, PRINTER, Reach } = require("../unknown/reach.js");
const components = require("./components/index.js");
const requests = require("./requests/packages.js");
const { givesSettler, receiversOf, storesPrinters } = require("../unknown/subscriptions.js");

const collaborators = () => require("./collaborators.js");

/**
 * @typedef {object} Offer
 * @property {any} value A function, or the object or class that it is a member of.
 * @property {(self: any, args: unknown[]) => unknown} [callMember]
 * @property {"class" | "instance" | "owner"} [holder] What the function belongs to: it is the class, or is on an instance or on `value`.
 */

/** How many of the functions that one piece of code has made are tried. */
const MOST_INSTANCES = 3;
const MOST_YIELDS = 12;
const SUBSCRIBING = /^(on|once|off|(add|prepend|prependOnce|remove)Listener|removeAllListeners)$/;

/** By site. @type {Map<number, Offer[]>} */
const offers = new NativeMap();
/** Functions, objects and classes whose writes have not been made unknown yet. @type {Set<unknown>} */
const unforgotten = new NativeSet();
/** All that were ever among those. @type {unknown[]} */
const lasting = [];
/** By class. @type {Map<unknown, unknown>} */
const instances = new Map();
/** The classes whose constructors' arguments are being made. @type {unknown[]} */
const unfinished = [];
/** @type {Set<object>} */
const owners = new NativeSet();
/** @type {WeakSet<object>} */
const forgottenModules = new WeakSet();
/** The entry, and the functions that were called to make it. @type {unknown[]} */
const running = [];
/** @type {{ site: number, call: (args: unknown[]) => unknown, isConstructor: boolean } | undefined} */
let ready;
/** The request that takes the place of a call. @type {ReturnType<typeof import("./requests/index.js").prepareRequest>} */
let request;
/** @type {unknown[]} */
const sharedArguments = [];
/** For each method on the prototype of one of the file's functions: that function. @type {Map<unknown, any> | undefined} */
let constructors;
/** @type {(() => void) | undefined} */
let reentry;
let starts = 0;
let isStateKnown = true;
let hasChangedBytes = false;
let hasPassedConsole = false;
/** What the entry returned. @type {any} */
let result;

/** @param {number} site @param {Offer} offer @param {boolean} mayRunLater */
function keep(site, offer, mayRunLater) {
  if (!run.isSettingUp || state.isLooking) return;
  requests.noteMade(site);
  const made = offers.get(site) ?? [];
  if (made.length > MOST_INSTANCES) return;
  offers.set(site, [...made, offer]);
  constructors = undefined;
  if (!mayRunLater) return;
  unforgotten.add(offer.value);
  lasting.push(offer.value);
}

/** What importers can reach, of every file of the project. */
function newExports() {
  return Object.values(modules).flatMap((module) => {
    if (!module.description || module.description.isPackage || forgottenModules.has(module)) return [];
    forgottenModules.add(module);
    const getters = Object.values(esmOf(module)?.getters ?? {});
    return module.commonjs ? [module.commonjs.exports] : getters.map((read) => attempt(read));
  });
}

/** @template T @param {() => T} step */
function attempt(step) {
  try {
    return step();
  } catch (error) {
    // The arguments are unknown, so the error says nothing about the program.
    noteUncaught(error);
    return undefined;
  }
}

/** Makes unknown all that earlier calls could have left. @param {unknown[]} roots @param {boolean} isShared Whether others can write to them, besides calling their functions. */
function forget(roots, isShared) {
  if (roots.length === 0 || run.settings.keepsState) return;
  const isAnyLoud = storesPrinters((it) => it.addAll(roots, isShared));
  const isLoud = (/** @type {unknown} */ root) => `${isAnyLoud && storesPrinters((it) => it.add(root, isShared))}`;
  const { true: loud = [], false: quiet = [] } = Object.groupBy(roots, isLoud);
  run.hasUnseenListeners ||= loud.some((root) => !running.includes(root));
  for (const root of [...loud, ...quiet.filter(givesSettler)]) outOfSight.noteSubscriber(root, receiversOf(root));
  forgetReach(new Reach((it) => it.addAll(loud, isShared)), [PRINTER]);
  forgetReach(new Reach((it) => it.addAll(quiet, isShared)), []);
}

/** @param {import("../unknown/reach.js").Found} reach @param {unknown[]} leads */
function forgetReach(reach, leads) {
  isStateKnown &&= !reach.isCutShort;
  hasChangedBytes ||= reach.changesBytes;
  change(reach, "an earlier call", leads);
  outOfSight.shareVariables(reach, leads);
  for (const resolve of reach.resolvers) resolve(unknown("an earlier result", { settled: true }));
  // What a package's object or an emitter keeps inside cannot be seen.
  for (const [receiver, method] of reach.receivers) {
    const isEmitter = peek(receiver, "_events") && !peek(receiver, "nextTick");
    const isPackages =
      !isEmitter &&
      isPlainData(receiver) &&
      !Object.values(modules).some(({ commonjs }) => commonjs?.exports === receiver);
    if (isEmitter ? SUBSCRIBING.test(method) && leads.length > 0 : isPackages && !run.selfContained.has(receiver)) {
      makeUnknown(receiver, reach.names.get(receiver) ?? "an object", { leadsTo: isEmitter ? [PRINTER] : leads }, true);
    }
  }
}

function forgetState() {
  forget([...unforgotten], false);
  unforgotten.clear();
  forget(newExports(), true);
  if (run.runtime.isBundled && !run.settings.isProbing) require("./pages/earlier.js").forgetPage(forget, lasting);
}

/** In the search for starvation, a parameter gets what the class or the factory that it suits has made. @param {number} site @param {number} index */
function instanceFor(site, index) {
  if (!run.settings.isProbing) return undefined;
  const wired = attempt(() => collaborators().wiredArgument(site, index, madeBy));
  const name = host.takes(site, index)?.[1];
  if (wired || !name) return wired;
  const exported = Object.values(modules).map((module) => attempt(() => esmOf(module)?.getters[name]?.()));
  const isIt = (/** @type {any} */ it) =>
    typeof it === "function" && !isUnknown(it) && kindOf(it) === "class" && it.name === name;
  const Type = [...owners, ...exported].find(isIt);
  if (Type) return owners.has(Type) ? madeBy(Type) : collaborators().given(madeBy(Type), name);
  const isFactory = (/** @type {Offer} */ { value, callMember }) => !callMember && value.name === name;
  const factory = [...offers.values()].flat().find(isFactory)?.value;
  return factory && madeBy(factory);
}

/** @param {any} maker A class or a factory. */
function madeBy(maker) {
  if (kindOf(maker) === "class" || hasMethods(maker)) return unfinished.includes(maker) ? undefined : instanceOf(maker);
  if (!instances.has(maker)) {
    const args = Array.from({ length: maker.length }, () => unknown(`an argument of ${maker.name}()`));
    instances.set(
      maker,
      attempt(() => maker(...args)),
    );
  }
  return instances.get(maker);
}

/** @param {any} Type */
function instantiate(Type) {
  const mayBeElement = run.settings.isProbing && run.runtime.isBundled && "HTMLElement" in globalThis;
  const page = mayBeElement ? require("../browser/dom/probe.js") : undefined;
  page?.defineIfElement(Type);
  const [site = 0] =
    [...offers].find(([, made]) => made.some((it) => it.holder === "class" && it.value === Type)) ?? [];
  unfinished.push(Type);
  const argument = (/** @type {number} */ index) =>
    instanceFor(site, index) ??
    unknown("an argument of the constructor", {
      origin: { isArgument: run.settings.isProbing },
      isOptions: host.takes(site, index)?.[0] === "options",
    });
  // Parameters with a default do not count in `length`, so there are arguments to spare.
  const args = Array.from({ length: MOST_PARAMETERS }, (_, index) => argument(index));
  unfinished.pop();
  const self = attempt(() => new Type(...args)) ?? Object.create(Type.prototype);
  page?.putInMarkup(self);
  for (const [key, { value }] of Object.entries(Object.getOwnPropertyDescriptors(self))) {
    if (isUnknown(value) && args.includes(value)) rename(value, `this.${key}`);
  }
  return self;
}

/** A framework may put the methods of other objects on `this`. @param {import("../unknown/value.js").Facts} facts */
function addNamesakes(facts) {
  const { leadsFor } = facts;
  facts.name = "this";
  facts.leadsFor = (key) => {
    const found = [...owners].map((owner) => peek(owner, key)).filter((value) => typeof value === "function");
    return found.length > 0 ? [...found, ...(leadsFor?.(key) ?? [])] : leadsFor?.(key);
  };
}

/** @param {any} self */
function forgetOwner(self) {
  if (typeof self !== "object" || run.settings.keepsState) return;
  const reach = new Reach((it) => it.add(self, true));
  // Its own fields are named as its methods name them.
  reach.objects.delete(self);
  forget([self], false);
  makeUnknown(self, "this");
  change(reach, "an earlier call");
  if (isUnknown(self)) addNamesakes(factsOf(self));
}

/** One object stands for all of a class. @param {any} Type @returns {unknown} */
function instanceOf(Type) {
  // A class that the file extends is meant to be used through its subclass.
  const subclass = run.settings.isProbing && [...owners].find((it) => Object.prototype.isPrototypeOf.call(Type, it));
  if (subclass) return instanceOf(subclass);
  if (!instances.has(Type)) {
    instances.set(Type, instantiate(Type));
    running.push(instances.get(Type));
    forgetOwner(instances.get(Type));
  }
  return instances.get(Type);
}

/** The function of the file whose prototype holds a method. @param {unknown} method */
function constructorOf(method) {
  if (!constructors) {
    constructors = new NativeMap();
    const types = [...offers.values()].flat().map(({ value }) => value);
    for (const Type of [...new NativeSet(types)].filter(hasMethods).reverse())
      for (const key of Reflect.ownKeys(Type.prototype)) constructors.set(peek(Type.prototype, key), Type);
  }
  const Type = constructors.get(method);
  return Type === method ? undefined : Type;
}

/** @param {unknown} Type */
function hasMethods(Type) {
  const prototype = typeof Type === "function" ? peek(Type, "prototype") : undefined;
  return isObject(prototype) && Reflect.ownKeys(prototype).some((key) => key !== "constructor");
}

/** A framework calls its handlers only for a request, so only the file's other functions count. @param {unknown[]} handlers */
function mayPackagesHoldPrinters(handlers) {
  if (hasPassedConsole || run.hasUnseenListeners || storesPrinters((it) => it.addAll(handlers, false))) return true;
  const others = lasting.filter((value) => !handlers.includes(value));
  return new Reach((it) => it.addAll(others, false), { until: (it) => it.prints }).prints;
}

/**
 * Picks one of the functions made at `site`, and its receiver. Returns whether there is one.
 * @param {number} site
 * @param {boolean} [mayBeRequest] Whether a request that leads to it will do.
 */
function prepareEntry(site, mayBeRequest) {
  components.forgetState();
  if (components.isInCharge())
    run.mayHearUnseen = (type) => require("./events/doubts.js").mayHearUnseen(type, [lasting]);
  // A mount that finds no event makes more of them, which add nothing.
  const unmounted = offers.get(site);
  const functions = (unmounted ?? []).map(({ value }) => value);
  const inPage = () =>
    components.prepare(site, functions, running) ?? require("./events/index.js").prepare(site, forget, lasting);
  request = mayBeRequest ? (run.runtime.isBundled ? inPage() : requests.prepare(site, forget)) : undefined;
  if (request) {
    running.push(...request.running);
    run.hasLoosePrinters &&= mayPackagesHoldPrinters(request.handlers);
    result = undefined;
    return true;
  }
  const made = unmounted ?? offers.get(site);
  if (!made) return false;
  const at = made.length > 1 ? host.pickInstance(made.length, site) : 0;
  isStateKnown &&= made.length <= MOST_INSTANCES;
  const { value, callMember, holder } = made[at];
  if (!callMember) {
    running.push(value);
    if (run.settings.isProbing && hasMethods(value)) {
      ready = { site, call: (args) => Reflect.construct(value, args), isConstructor: true };
      return true;
    }
    const Type = run.settings.keepsState ? constructorOf(value) : undefined;
    const self = Type ? instanceOf(Type) : unknown("this");
    ready = { site, call: (args) => Reflect.apply(value, self, args), isConstructor: false };
    return true;
  }
  const self = holder === "instance" ? instanceOf(value) : value;
  running.push(self);
  if (holder === "owner") forgetOwner(self);
  ready = { site, call: (args) => callMember(self, args), isConstructor: holder === "class" };
  return true;
}

/** The setup is over. */
function beginEntry() {
  run.isSettingUp = false;
  forgetAnswers();
  outOfSight.beginEntry(running);
  host.leaveOpen();
  if (!isStateKnown) doubt("untried", "");
  components.beginEntry(request !== undefined);
  if (request) return request.begin(hasChangedBytes);
  // A constructor cannot be asked for its summary without running the class's fields.
  if (!ready || ready.isConstructor || run.settings.isProbing) return;
  const { call } = ready;
  const reach = new Reach((it) => it.addEntry(call));
  const listeners = reach.usesPlatform || reach.mayFire ? new Reach((it) => it.add(LISTENERS, false)) : reach;
  if (hasChangedBytes && reach.usesBytes) doubt("model", "the bytes that an earlier call may have changed");
  const isOverridden = callsOverridden(reach.sites);
  if (isOverridden) doubt("model", "a method that a subclass overrides");
  const isBounded =
    !isOverridden &&
    !reach.isUnbounded &&
    !listeners.isUnbounded &&
    !(run.hasUnseenListeners && reach.usesPlatform) &&
    reach.resolvers.length + reach.rejecters.length === 0;
  host.noteReach([...reach.sites, ...listeners.sites], isBounded);
}

/** In the search for starvation, two calls are about the same key or object. @param {number} site @param {string} name @param {number} index */
function argumentFor(site, name, index) {
  const [kind] = host.takes(site, index) ?? [];
  if (kind === "nothing" && !departs("present", name)) return undefined;
  const origin = { isArgument: true, start: run.settings.isProbing ? 0 : starts };
  // Two observers are rarely meant for one element, and two amounts are rarely the same.
  const shared = factsOf(sharedArguments[index]);
  if (shared?.origin.isObserved || shared?.isNumeric) sharedArguments[index] = undefined;
  const value =
    instanceFor(site, index) ?? sharedArguments[index] ?? unknown(name, { origin, isOptions: kind === "options" });
  if (run.settings.isProbing && !run.isSettingUp && isUnknown(value)) sharedArguments[index] = value;
  return value;
}

/** @param {number} site @param {string[]} parameters @param {boolean} isAsync */
function callEntry(site, parameters, isAsync) {
  if (request) return request.send();
  if (ready?.site !== site) return;
  const { call } = ready;
  run.entry = site;
  if (!run.isSettingUp) starts++;
  if (isAsync) expectNoHandler();
  const logs = host.countLogs();
  attempt(() => {
    const args = parameters.map((name, index) => argumentFor(site, name, index));
    if (reentry) [args[Math.max(0, args.length - 1)], reentry] = [reentry, undefined];
    if (run.settings.isProbing && !run.isSettingUp) attempt(() => collaborators().useOne([...instances.values()]));
    result = call(args);
    const tag = run.isUnknown(result) ? "" : result?.[Symbol.toStringTag];
    if (tag === "Generator") drive(result);
    if (tag === "AsyncGenerator") void (run.settings.isProbing ? takeSlowly(result) : Array.fromAsync(result));
    if (tag) result = undefined;
    if (run.settings.isProbing && !run.isSettingUp && !run.isPageWatched?.()) collaborators().startResult(result);
  });
  if (run.isSettingUp && host.countLogs() > logs) components.notePrinting(site);
}

/** Whoever holds a generator decides how fast it goes, so a witness takes each value in a task. @param {AsyncGenerator} generator */
async function takeSlowly(generator) {
  while (!(await generator.next()).done) await new Promise((resume) => task("unknown promise", "io", () => resume(0)));
}

/** Resumes a generator with unknown values, or with an error. @param {Generator} generator */
function drive(generator) {
  let step = generator.next();
  for (let count = 0; !step.done; count++) {
    if (count === MOST_YIELDS) return doubt("loop", "what resumes the generator");
    if (host.isAnyWaiting()) doubt("callback", "what resumes the generator");
    const error = mayFail("the yield");
    step = error ? generator.throw(error) : generator.next(unknown("what the yield gives"));
  }
}

/** Whether the entry calls a method that one of the file's subclasses replaces. @param {Set<number>} sites */
function callsOverridden(sites) {
  return [...instances].some(([Type, self]) => {
    const subclasses = [...owners].filter((owner) => Object.prototype.isPrototypeOf.call(Type, owner));
    const keys = subclasses.flatMap((subclass) => Object.getOwnPropertyNames(peek(subclass, "prototype")));
    const methods = keys.map((key) => key !== "constructor" && lookUp(Object(Type).prototype, key).found?.value);
    return methods.some(
      (method) => typeof method === "function" && isOwn(method) && sites.has(summaryOf(method, self)?.[1] ?? 0),
    );
  });
}

module.exports = {
  helpers: {
    /** @param {number} site @param {unknown} value */
    reference(site, value) {
      hasPassedConsole = run.hasLoosePrinters = true;
      return printing.reference(site, value);
    },
    /** The rest parameter or `arguments` of the function at `site`. @param {number} site @param {unknown} list */
    variadic: (site, list) =>
      site === run.entry
        ? unknown("the argument list", { exists: true, isData: true, members: { isData: false } })
        : list,
    /** @param {number} site @param {boolean} mayRunLater @param {Function} value */
    offer(site, mayRunLater, value) {
      keep(site, { value }, mayRunLater);
      return value;
    },
    /** @param {number} site @param {Offer["holder"]} holder @param {Offer["callMember"]} callMember @param {any} value */
    offerMember(site, holder, callMember, value) {
      keep(site, { value, callMember, holder }, true);
      if (run.isSettingUp) owners.add(value);
      return value;
    },
  },
  hooks: {
    beginEntry,
    callEntry,
    /** The driver starts the entry when this task runs. @param {string} api */
    scheduleSecondStart: (api) => void task(api, "io", () => {}, { delay: 0, handler: null, site: 0 }),
    cancelSecondStart: cancel,
    /**
     * The next call is given a callback that calls the entry which is ready now.
     * @param {boolean} takesJobs Whether that call is of the entry too, so that the callback queues itself again.
     */
    passEntry(takesJobs) {
      const { call } = /** @type {NonNullable<typeof ready>} */ (ready);
      const again = () => void call([takesJobs ? again : unknown("a new value", { isData: true })]);
      reentry = again;
    },
    /** @param {string} file @param {string} name */
    loadImporter: (file, name) => attempt(() => collaborators().loadImporter(file, name)),
    callImporter: () => attempt(collaborators().callImporter),
    hasNeared: () => require("../unknown/progress.js").hasNeared(),
    changePage: () => run.changePage?.(),
    forgetState,
    /** The caller can use the result while the entry waits. */
    giveResult: () => outOfSight.share("what the function returns", result),
    /** @param {number} method */
    makeInstance(method) {
      const made = offers.get(method) ?? [];
      if (made.length === 1) instanceOf(made[0].value);
    },
    prepareEntry,
    hasMounted: components.hasMounted,
    /** @param {typeof run.settings.breadth} breadth */
    setBreadth: (breadth) => void (run.settings.breadth = breadth),
    /** @param {number} site */
    isOffered: (site) => offers.has(site),
  },
};
