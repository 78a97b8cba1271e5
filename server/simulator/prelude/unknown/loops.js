// A loop that an unknown value steers. One that can move a log is tried with none, one and two passes, and
// leaves a gap for more. A quiet one matters only by what it writes.

const host = require("../host.js");
const run = require("../language/run.js");
const { NativeMap } = require("./native.js");
const state = require("./state.js");
const { change } = require("./changes.js");
const { mayThrow } = require("./failures.js");
const { keep, letRun } = require("./out-of-sight.js");
const { departs, doubt, force, isRelated, isTruthy, settled } = require("./questions.js");
const { Lead, Reach } = require("./reach.js");
const { LENGTH, factsOf, isUnknown } = require("./value.js");

/** How a loop ends. See `syntax/rewrite/loops.rs`. */
const [UNSEEN, POSSIBLE, EVIDENT] = [0, 1, 2];
const PASSES_TRIED = 2;
const LONG_LIST = 12;
const TIMERS = ["setTimeout", "setInterval", "timers/promises"];

/** How many passes each loop has begun on an unknown condition. @type {Map<number, number>} */
const passes = new NativeMap();
/** In the search for starvation: how many laps there had been at its last pass. @type {Map<number, number>} */
const lapsAtPass = new NativeMap();

/**
 * Stands in for running some code any number of times, if it is quiet.
 * @param {string} name The unknown value that steers it.
 * @param {(reach: import("./reach.js").Found) => void} start
 * @param {boolean} [isLoop] Otherwise it can be long only through a function that it calls.
 * @returns {{ isDone: boolean, reach: import("./reach.js").Found } | undefined} It is not done if this run keeps its real values.
 */
function sumUp(name, start, isLoop = true) {
  if (run.settings.isProbing) return undefined;
  const reach = new Reach(start, { until: (it) => !it.isQuiet });
  if (!reach.isQuiet) return undefined;
  // It may be heavy work, and make a timer overdue.
  if ((isLoop || reach.runsProject) && host.isAnyWaiting(TIMERS)) host.blockAWhile();
  if (run.settings.breadth === "real") host.noteChange();
  const isDone = change(reach, name);
  if (isDone && reach.calls) {
    letRun();
    if (reach.schedules && !run.isSettingUp) keep(name, new Lead(start));
    run.hasRunOutOfSight = true;
  }
  if (isDone) mayThrow(name, reach.changes ? -1 : 1);
  return { isDone, reach };
}

/** Whether a loop makes another pass. @param {number} site @param {unknown} condition @param {boolean} isQuiet @param {number} ending */
function again(site, condition, isQuiet, ending) {
  const count = passes.get(site) ?? 0;
  if (run.settings.isProbing) {
    // What a setup fills, such as a pool, runs out soonest with one item.
    const isFull = run.isSettingUp && ending === EVIDENT && count > 0;
    // More passes of a loop that is no part of a lap only cost time.
    const isAside = lapsAtPass.get(site) === state.laps && count >= PASSES_TRIED;
    const goesOn = isTruthy(condition, { site, answer: !isFull && !isAside, otherwise: true, isFirm: isAside });
    lapsAtPass.set(site, state.laps);
    passes.set(site, goesOn ? count + 1 : 0);
    return goesOn;
  }
  const wish = { site, answer: count === 0, otherwise: true };
  let goesOn;
  if (count >= PASSES_TRIED || (isQuiet && count > 0)) {
    if (!isQuiet) doubt(factsOf(condition).likely ? "chance" : "loop", condition, site);
    goesOn = factsOf(condition).likely !== undefined && force(() => isTruthy(condition, wish));
  } else goesOn = isQuiet ? force(() => isTruthy(condition, wish)) : isTruthy(condition, wish);
  passes.set(site, goesOn ? count + 1 : 0);
  return goesOn;
}

/** Whether a list was read from an item of one by the same name, as the children of a child are. A walk must end somewhere. @param {import("./value.js").Facts | undefined} list */
function liesInItsLike(list) {
  for (let outer = list?.owner; outer; outer = outer.owner) if (outer.key && outer.key === list?.key) return true;
  return false;
}

/** The first few items of an unknown list. @param {number} site @param {any} list */
function* itemsOf(site, list, isQuiet = false) {
  const given = typeof list === "function" ? list.length : list[LENGTH];
  const known = run.settings.isProbing ? settled(given) : undefined;
  const length = typeof known === "number" && known <= LONG_LIST ? known : given;
  // A limit on work in flight is reached only with more items than that.
  const mayBeLong = run.settings.isProbing && site !== 0 && isUnknown(length) && factsOf(length).most === undefined;
  if (mayBeLong && !factsOf(length).equals && departs("true", `${factsOf(length).name} === ${LONG_LIST}`, site))
    Object.assign(factsOf(length), { least: LONG_LIST, most: LONG_LIST });
  const isDeep = run.settings.isProbing && liesInItsLike(factsOf(list));
  for (let index = 0; ; index++) {
    const hasMore = () => isRelated(length, ">", index, { site, answer: index === 0 && !isDeep, otherwise: true });
    if (
      index === PASSES_TRIED &&
      isUnknown(length) &&
      !((factsOf(length).most ?? Infinity) <= (run.settings.isProbing ? LONG_LIST : index))
    ) {
      // To a witness, the list has just the items that were tried.
      if (run.settings.isProbing && factsOf(length).least === index) factsOf(length).most = index;
      else state.answers++;
      return doubt("loop", list, site);
    }
    if (!(isQuiet ? force(hasMore) : hasMore())) return;
    yield list[index];
  }
}

/** To a witness, a member or a copy that `yield*` is given is a list of plain values. What a call gives may be a stream. @param {unknown} value */
function asPlainList(value) {
  const facts = factsOf(value);
  if (!facts || (facts.key === undefined && !facts.settled)) return value;
  const items = [...itemsOf(0, value)];
  for (const item of items.filter(isUnknown)) factsOf(item).settled = true;
  return items;
}

module.exports = { POSSIBLE, UNSEEN, again, asPlainList, itemsOf, sumUp };
