// In one replay, unknown code changes all that it can. Where that steers the run, the numbers are in doubt.

const run = require("../language/run.js");
const { changesState, dissolve, isData, mayPrint, reach } = require("./handover.js");
const { LENGTH, MOST_PARAMETERS, isUnknown, state, doubt, unknown } = require("./value.js");

const { apply } = Reflect;
const CHANGED = { isData: true, volatile: true };

/** The unknown code that is meddling. */
let meddler = "";
/** @type {WeakSet<Function>} */
const probed = new WeakSet();
/** What the function being probed has declared. @type {Array<() => void>} */
let changes = [];

const changed = () => unknown(meddler, CHANGED);

Object.defineProperty(Object.prototype, LENGTH, {
  get() {
    return this.length;
  },
});

/** Makes an object's contents unknown. Its functions, and the objects in it, stay. @param {any} object */
function scramble(object) {
  if (isData(object)) dissolve(object, meddler, CHANGED, (value) => Object(value) === value);
}

/**
 * Makes the changes that a call of `callee` could make, without running its body (`syntax/rewrite/changes.rs`).
 * @param {Function} callee
 * @param {unknown} receiver
 */
function probe(callee, receiver) {
  if (probed.has(callee)) return;
  probed.add(callee);
  changes = [];
  run.cursor[2] = 1;
  state.onSteer = () => {};
  attempt(() => apply(callee, receiver, Array.from({ length: MOST_PARAMETERS }, changed)));
  run.cursor[2] = 0;
  state.onSteer = undefined;
  changes.forEach(attempt);
}

/** What a change names may not exist yet. @param {() => void} step */
function attempt(step) {
  try {
    step();
  } catch {}
}

/** @param {string} receiver @param {Array<[any, unknown]>} exposed Each with the object that it is a member of. */
function meddle(receiver, exposed) {
  meddler = receiver;
  for (const [value, owner] of exposed) if (typeof value === "function") probe(value, owner);
  for (const [value] of exposed) scramble(value);
}

/** What the declarations of changes are written in. */
const declarations = {
  /** @param {Array<() => void>} declared */
  declare: (...declared) => void (changes = declared),
  changed,
  /** @param {unknown} object */
  mutates: (object) => [...reach([object]).keys()].forEach(scramble),
  /** @param {any} callee @param {unknown} receiver */
  calls(callee, receiver) {
    if (Object(callee) === callee && mayPrint(callee, false)) doubt("callback", meddler);
    else if (changesState(callee)) probe(callee, receiver);
  },
  /** A call such as `emit`, which runs other callbacks. @param {unknown} callee */
  setsOff: (callee) => void (typeof callee === "function" && !isUnknown(callee) && doubt("callback", meddler)),
};

module.exports = { declarations, meddle };
