// One event from the user, as an entry. It is aimed at the innermost element that listens for it.

const host = require("../../host.js");
const run = require("../../language/run.js");
const { fire, unlisten } = require("../../common/event-target.js");
const { NEW_ELEMENTS } = require("../../browser/dom/stale.js");
const tree = require("../../browser/dom/tree.js");
const { isKnown } = require("../../browser/page.js");
const { isOwn, summaryOf } = require("../../unknown/functions.js");
const { departs, doubt } = require("../../unknown/questions.js");
const { LISTENERS, Reach } = require("../../unknown/reach.js");
const { forgetNodes } = require("../pages/earlier.js");
const { changesOf, neighborsAt, strangersOf } = require("./doubts.js");
const { aimsOf, allHearers, hearersAt, surePathOf } = require("./hearers.js");
const { createEvent } = require("./send.js");

/** @typedef {InstanceType<typeof import("./hearers.js").Hearer>} Hearer */
/** @typedef {{ target: object, reached: Hearer[] }} Aim */

/** How many of the elements whose events lead to the same code are tried. */
const MOST_AIMS = 8;
const AFTER_CLICK = /^(input|change|submit|reset)$/;
/** These come from a control, whichever element listens. */
const FROM_CONTROL = /^(submit|reset)$/;

/** The listener that is a function, or that may lead to it. @param {Hearer[]} all @param {number} site */
function hearerFor(all, site) {
  const direct = all.find(({ sites }) => sites.has(site));
  if (direct || all.length === 0) return direct;
  const isObserver = new Reach((it) => it.addAll([...run.observers], false), { until: () => true }).sites.has(site);
  if (isObserver) return all.find(({ mayPrint }) => mayPrint) ?? all[0];
  return isKnown() ? all.find(({ reach }) => reach.sites.has(site)) : undefined;
}

/** The elements at which an event leads to `hearer`, then those that share a printing function with it. @param {Hearer[]} all @param {Hearer} hearer */
function aimsFor(all, hearer) {
  /** @type {Aim[]} */
  const aims = aimsOf(all, hearer.type).map((target) => ({ target, reached: hearersAt(all, target, hearer.type) }));
  const first = aims.find(
    ({ target, reached }) =>
      reached.includes(hearer) &&
      (hearer.listener.capture || surePathOf(all, target, hearer.type).includes(hearer.target)),
  );
  if (!first) return [];
  const sitesOf = (/** @type {Aim} */ { reached }) =>
    reached.flatMap((each) => (each.mayPrint ? [...each.reach.sites] : []));
  const own = new Set(sitesOf(first));
  return [first, ...aims.filter((aim) => aim !== first && sitesOf(aim).some((site) => own.has(site)))];
}

/** The node that the event starts at, and what its listeners see as its target. @param {object} target @param {string} type */
function originOf(target, type) {
  const { document } = require("../../browser/dom/document.js");
  const item = tree.itemOf(target === globalThis ? document : target);
  const event = createEvent(type);
  const hasElements = item.children.some((child) => child.type === tree.ELEMENT);
  const isForm = FROM_CONTROL.test(type) && (item.name === "form" || item.isForeign);
  const isControl = /^(input|select|textarea|img|canvas|video)$/.test(item.name);
  const isSure = isForm || isControl || !event.bubbles;
  const isDelegated = () =>
    !isSure && (hasElements || item.isForeign || item.isOpen || tree.isStale(item, NEW_ELEMENTS));
  /** @type {unknown} */
  let seen;
  const inner = () => require("../../browser/dom/page-elements.js").somewhereIn(item, "event.target");
  const get = () => (seen ??= isDelegated() ? inner() : item.node);
  if (!tree.rootOf(item).host) Object.defineProperties(event, { target: { get }, srcElement: { get } });
  return { node: item.node, event, hasElements };
}

/** @param {Hearer[]} reached @param {Hearer[]} others @param {number} entry @param {boolean} isCertain */
function reachOf(reached, others, entry, isCertain) {
  const own = reached.filter(({ sites }) => sites.has(entry));
  const { callback } = own[0]?.listener ?? {};
  const summary =
    own.length === 1 && typeof callback === "function" && isOwn(callback) && summaryOf(callback, own[0].target);
  const reach = new Reach((it) => {
    // Left out of the list, the entry is known to run once.
    if (summary) it.addSummary(summary);
    for (const each of [...reached, ...others]) if (!summary || each !== own[0]) it.add(each.listener.callback, false);
    it.addAll([...run.observers], false);
  });
  const listeners = reach.usesPlatform || reach.mayFire ? new Reach((it) => it.add(LISTENERS, false)) : reach;
  const isWhole =
    isCertain &&
    !reach.isUnbounded &&
    !listeners.isUnbounded &&
    !(run.hasUnseenListeners && reach.usesPlatform) &&
    reach.resolvers.length + reach.rejecters.length === 0;
  return { sites: [...reach.sites, ...listeners.sites], isWhole, usesBytes: reach.usesBytes };
}

/**
 * Prepares the first event that leads to a function, if there is one.
 * @param {number} site
 * @param {import("../pages/earlier.js").Forget} forget
 * @param {unknown[]} lasting
 */
function prepareEvent(site, forget, lasting) {
  const all = allHearers();
  const hearer = hearerFor(all, site);
  const aims = hearer ? aimsFor(all, hearer) : [];
  if (!hearer || aims.length === 0) return undefined;
  const { type } = hearer;
  const { mayAdd: isOpen, mayRemove } = changesOf(type, lasting);
  const loudOf = (/** @type {Aim} */ { reached }) => reached.filter(({ mayPrint }) => mayPrint);
  // Alone, a listener has surer numbers as a plain function.
  if (isOpen && aims.every((aim) => loudOf(aim).length < 2)) return undefined;

  const aim = aims[aims.length > 1 ? host.pickInstance(Math.min(aims.length, MOST_AIMS), site) : 0];
  const { target, reached } = aim;
  const strangers = strangersOf(all, reached, target, type);
  const stranger = strangers[0]?.target;
  const isNestingChosen =
    !!stranger && strangers.every((other) => other.target === stranger) && [stranger, target].every(isLoose);
  const { before, after } = neighborsAt(all, target, type);
  if (!isKnown()) forgetNodes(forget, [LISTENERS, ...lasting]);
  return {
    handlers: [],
    running: reached.map(({ listener }) => listener.callback),
    /** @param {boolean} hasChangedBytes */
    begin(hasChangedBytes) {
      host.nameEntry(type);
      const defaults = type === "click" ? all.filter((other) => AFTER_CLICK.test(other.type)) : [];
      const item = tree.items.get(target);
      // A label passes its click on, so that the listeners around it hear two.
      const isRepeated = type === "click" && !!item && tree.lineage(item).some(({ name }) => name === "label");
      const rivals = aims.flatMap((other) => other.reached.filter(({ sites }) => !sites.has(site)));
      const others = [...rivals, ...strangers, ...before, ...after, ...defaults, ...(isRepeated ? all : [])];
      const { sites, isWhole, usesBytes } = reachOf(reached, others, isRepeated ? 0 : site, !isOpen);
      host.noteReach(sites, isWhole);
      if (hasChangedBytes && usesBytes) doubt("model", "the bytes that an earlier call may have changed");
      if (aims.length > MOST_AIMS) doubt("untried", "");
      if (isOpen) doubt("model", `other listeners for ${type}`);
      const path = surePathOf(all, aims[0].target, type);
      const hosts = aims[0].reached.filter((each) => each.listener.capture || path.includes(each.target));
      const guests = [...aims.flatMap((other) => other.reached), ...strangers];
      host.noteGuests([...sitesReachedBy(guests).difference(sitesReachedBy(hosts))]);
      if (stranger && !isNestingChosen) doubt("model", `how ${nameOf(stranger)} and ${nameOf(target)} nest`);
      if (before.length > 0) doubt("model", `the ${before[0].type} event that can come before it`);
    },
    send() {
      run.entry = -1;
      for (const { target: owner, listener } of loudOf(aim).length > 1 ? reached : []) {
        const mayBeGone = (listener.once || mayRemove) && departs("missing", `the ${type} listener`, listener.site);
        if (mayBeGone) unlisten(owner, type, listener);
      }
      const { node, event, hasElements } = originOf(isNestingChosen ? nest(target, stranger) : target, type);
      // The click may be on a control inside, which then fires events of its own.
      const isMore = (/** @type {Hearer} */ other) => AFTER_CLICK.test(other.type) && other.mayPrint;
      const following = type === "click" && hasElements ? all.filter(isMore) : [];
      fire(node, event, type);
      const [next] = [...following, ...after];
      if (next) doubt("model", `the ${next.type} event that can follow it`);
    },
  };
}

/** @param {Hearer[]} hearers */
const sitesReachedBy = (hearers) => new Set(hearers.flatMap(({ reach }) => [...reach.sites]));

/** Whether an element may lie anywhere in the body. @param {object} target */
const isLoose = (target) => !!tree.items.get(target)?.isForeign && tree.itemOf(target).parent?.name === "body";

/** Chooses whether one of two elements holds the other, and gives the inner one. @param {object} target @param {object} other */
function nest(target, other) {
  for (const [inner, outer] of [
    [target, other],
    [other, target],
  ]) {
    if (!departs("true", `${nameOf(outer)} holds ${nameOf(inner)}`)) continue;
    tree.itemOf(inner).parent = tree.itemOf(outer);
    return inner;
  }
  return target;
}

/** @param {object} target */
const nameOf = (target) => (target === globalThis ? "the window" : tree.describe(tree.itemOf(target)));

module.exports = { prepareEvent };
