// The helpers that guarded code calls (`syntax/rewrite/`).

const run = require("../language/run.js");
const state = require("./state.js");
const { isUnknown } = require("./value.js");
const branches = require("./branches.js");
const { lengthKey } = require("./changes.js");
const failures = require("./failures.js");
const { describeClass, noteSummary } = require("./functions.js");
const keys = require("./keys.js");
const longWork = require("./long-work.js");
const { binary, unary } = require("./operators.js");
const outOfSight = require("./out-of-sight.js");
const { doubt, isOpen } = require("./questions.js");
require("./builtins/index.js");

/** @typedef {{ owner: any, key: PropertyKey, old: unknown, given?: unknown, isStrict: boolean }} Place */

const { kept } = branches;

/** What was done with an unknown key or spread cannot be followed. */
function doubtUnclaimed() {
  doubt("value", state.unclaimed);
  state.unclaimed = undefined;
}

/** @param {Place} place @param {unknown} value */
function write({ owner, key, given, isStrict }, value) {
  state.progress += 2;
  const target = given === undefined ? key : /** @type {PropertyKey} */ (keys.key(given));
  if (isStrict) owner[target] = value;
  else Reflect.set(Object(owner), target, value, owner);
  return value;
}

/** @template T @param {T} value */
function wrote(value) {
  state.progress += 2;
  state.lastWritten = value;
  return value;
}

const guards = {
  ...branches,
  ...require("./literals.js"),
  ...require("./setup.js"),
  /** Returns whether the function is to return what is kept, at once. @param {import("./functions.js").Summary} summary @param {unknown[]} args */
  $describe(summary, site = 0, args = []) {
    if (run.cursor[2] === 0) return (kept[0] = longWork.stepOverCall(site, args, summary)) !== undefined;
    noteSummary(summary);
    return true;
  },
  isLong: longWork.isLong,
  binary,
  /** @param {object} members */
  constant: (members) => void run.selfContained.add(members),
  describeClass,
  expand: require("./summaries.js").expand,
  isUnknown,
  key: keys.key,
  lengthKey,
  shareGlobals: outOfSight.shareGlobals,
  try: failures.try,
  tried: failures.tried,
  unary,
  write,
  wrote,
  /** @param {boolean} isStrict Whether a write that fails throws. @param {any} owner @param {PropertyKey} key @returns {Place} */
  place(isStrict, owner, key) {
    const given = typeof key === "symbol" ? state.unclaimed : undefined;
    return { owner, key, given, isStrict, old: owner[key] };
  },
  /** @param {Place} place */
  read: (place) => ((kept[1] = place), place.old),
  /** @param {Place} place @param {string} operator @param {unknown} operand */
  update: (place, operator, operand) => write(place, binary[operator](place.old, operand)),
  /** `a.b++`. @param {Place} place @param {"++" | "--"} operator */
  step(place, operator) {
    const old = isOpen(place.old) || typeof place.old === "bigint" ? place.old : Number(place.old);
    write(place, unary[operator](old));
    return old;
  },
  /** What `a++` gives. @param {unknown} old @param {unknown} next */
  before: (old, next) => (isOpen(next) || typeof old === "bigint" ? old : Number(old)),
  /** @param {unknown} owner @param {unknown} key */
  erased(owner, key) {
    keys.erase(owner, key);
    kept[0] = key;
    return wrote(owner);
  },
  /** @template T @param {T} owner */
  thenOwner(owner) {
    state.isCallingThen = isUnknown(owner);
    return owner;
  },
  /** The same in an optional chain, which cannot be cut in two. */
  thenKey() {
    state.isCallingThen = true;
    return "then";
  },
};

module.exports = {
  /** Between two jobs, code out of sight may run. @param {boolean} isMicrotask @param {boolean} isTick */
  beginJob(isMicrotask, isTick) {
    if (state.unclaimed !== undefined) doubtUnclaimed();
    longWork.forgetCounts();
    failures.beginJob(isMicrotask);
    // To a witness, code out of sight needs a task.
    if (!run.settings.isProbing || !(isMicrotask || isTick)) outOfSight.beginJob();
  },
  /** @param {<T>(site: number, value: T) => T} at @param {(site: number) => void} enter */
  wrap(at, enter) {
    /** @template T @param {number} _site @param {T} value */
    function called(_site, value) {
      // A spread's own call is tagged just after it.
      if (state.unclaimed !== undefined && value !== state.spread) doubtUnclaimed();
      state.isCallingThen = false;
      state.progress++;
      state.lastArgument = value;
      return value;
    }
    return {
      ...guards,
      called,
      /** @template T @param {number} site @param {T} value */
      at: (site, value) => at(site, called(site, value)),
      /** @param {number} site */
      $enter(site) {
        if (state.unclaimed !== undefined) doubtUnclaimed();
        enter(site);
      },
    };
  },
};
