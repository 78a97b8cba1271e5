// What guarded code calls at a condition or a loop (`syntax/rewrite/branches.rs`).

const host = require("../host.js");
const run = require("../language/run.js");
const { NativeSet } = require("./native.js");
const state = require("./state.js");
const { isLongList, isLongLoop, stepOverCall, stepOverLoop } = require("./long-work.js");
const { again, itemsOf, sumUp } = require("./loops.js");
const { handOver } = require("./out-of-sight.js");
const { asPromise } = require("./promises.js");
const { doubt, isEqual, isMissing, isOpen, isTruthy, opposite, settled } = require("./questions.js");
const { Lead, Reach } = require("./reach.js");
const { callsAtOnce } = require("./summaries.js");
const { derive, factsOf, isUnknown, unknown } = require("./value.js");

/** @typedef {import("./value.js").Wish} Wish */
/** @typedef {import("./functions.js").Summary} Summary */

const [TRUE, FALSE, FALSE_AT_FIRST, ALWAYS_TRUE, ALWAYS_FALSE, HAS_SUMMARY] = [1, 2, 3, 4, 5, 8];
const { isArray } = Array;
const bind = Function.prototype.call.bind(Function.prototype.bind);
/** Equal to no subject of a `switch`. */
const NO_MATCH = {};

/** The last left operand or result, the last place that was read, the subject of the last `switch`, and the last operand of `++`. @type {unknown[]} */
const kept = [undefined, undefined, undefined, undefined];
let isSummedUp = false;
/** The question that waits for its summary. */
let waiting = {
  name: "",
  answer: /** @type {(isQuiet: boolean) => unknown} */ (() => false),
  none: /** @type {unknown} */ (false),
};
/** The loop that waits for its summary because it has run too long. @type {{ site: number, ending: number, list?: unknown[] } | undefined} */
let longLoop;
/** The conditions that end a loop, and were false when last asked. @type {Set<number>} */
const heldBack = new NativeSet();

/** @param {number} site @param {number} code @returns {Wish} */
function wishOf(site, code) {
  const kind = code & ~HAS_SUMMARY;
  if (kind === FALSE_AT_FIRST) return { site, answer: heldBack.delete(site) || !heldBack.add(site), otherwise: true };
  if (kind === ALWAYS_TRUE || kind === ALWAYS_FALSE)
    return { site, answer: kind === ALWAYS_TRUE, otherwise: true, isFirm: true };
  return { site, answer: kind === TRUE ? true : kind === FALSE ? false : undefined, otherwise: true };
}

/** Answers now, or asks for the summary first. @param {number} code @param {unknown} value @param {() => boolean} answer */
function branch(code, value, answer) {
  const { name, exists, equals } = factsOf(value);
  if (exists || equals || !(code & HAS_SUMMARY)) return answer();
  if (run.settings.breadth !== "branches") {
    host.noteQuietBranch();
    return answer();
  }
  waiting = { name, answer, none: false };
  return undefined;
}

/** @param {(value: unknown, wish: Wish) => boolean} goesRight @param {(value: any) => boolean} ifReal */
const logical =
  (goesRight, ifReal) => (/** @type {number} */ site, /** @type {number} */ code, /** @type {unknown} */ value) => {
    kept[0] = value;
    if (typeof value !== "function" || !isUnknown(value)) return ifReal(value);
    return branch(code, value, () => {
      const isRight = goesRight(value, wishOf(site, code));
      kept[0] = settled(value);
      return isRight;
    });
  };

/** A choice between plain values is put off until something depends on it. @param {unknown} source @param {(wish: Wish) => unknown} pick @param {boolean} [isData] */
function putOff(source, pick, isData = true) {
  const facts = factsOf(source);
  if (facts.exists || facts.equals) return pick({ site: 0, otherwise: true });
  const { origin, leadsTo } = facts;
  return unknown(
    facts.name,
    isData ? { isData, pick } : { isData: facts.isData, settled: facts.settled, origin, leadsTo, pick },
  );
}

/** @param {number} code @param {unknown} value @param {(isQuiet: boolean) => unknown} answer @param {unknown} none */
function loop(code, value, answer, none) {
  if (!(code & HAS_SUMMARY) || run.settings.isProbing) return answer(false);
  waiting = { name: factsOf(value).name, answer, none };
  return undefined;
}

/** `??` must not take a missing list for a wish to see the summary. @param {number} code @param {unknown} value */
function realList(code, value) {
  // The head of the loop may write to a variable.
  state.inertProgress--;
  if (value !== undefined && value !== null) return value;
  if (code & HAS_SUMMARY) waiting = { name: "", answer: () => value, none: undefined };
  return value;
}

module.exports = {
  kept,
  /** @param {number} site @param {number} code @param {unknown} value */
  test(site, code, value) {
    isSummedUp = false;
    if (typeof value !== "function" || !isUnknown(value)) return !!value;
    return code & HAS_SUMMARY
      ? branch(code, value, () => isTruthy(value, wishOf(site, code)))
      : isTruthy(value, wishOf(site, code));
  },
  and: logical(isTruthy, (value) => !!value),
  or: logical(
    (value, wish) => !isTruthy(value, wish),
    (value) => !value,
  ),
  orElse: logical(
    (value, wish) => isMissing(value, opposite(wish)),
    (value) => value === undefined || value === null,
  ),
  /** Runs neither way of a quiet branch, and makes unknown what either could write or give. @param {Summary} summary */
  eitherWay(summary) {
    const { name, answer } = waiting;
    const left = kept[0];
    const done = sumUp(name, (reach) => reach.addSummary(summary), false);
    if (!done) return answer(false);
    const leadsTo = isOpen(left) ? factsOf(left).leadsTo : undefined;
    const isData = summary.length === 3 && !done.reach.calls && (!isOpen(left) || factsOf(left).isData);
    kept[0] = unknown(name, { isData, leadsTo });
    isSummedUp = true;
    return false;
  },
  isSummedUp: () => isSummedUp,
  /** @param {unknown} test @param {unknown} ifTrue @param {unknown} ifFalse */
  pick(test, ifTrue, ifFalse) {
    if (!isOpen(test)) return test ? ifTrue : ifFalse;
    return putOff(test, ({ site }) => (isTruthy(test, { site, otherwise: true }) ? ifTrue : ifFalse));
  },
  /** @param {any} left @param {unknown} right */
  andLiteral: (left, right) =>
    isOpen(left) ? putOff(left, (wish) => (isTruthy(left, wish) ? right : left)) : left && right,
  /** @param {any} left @param {unknown} right */
  orLiteral: (left, right) =>
    isOpen(left) ? putOff(left, (wish) => (isTruthy(left, wish) ? left : right), false) : left || right,
  /** @param {any} left @param {unknown} right */
  orElseLiteral: (left, right) =>
    isOpen(left) ? putOff(left, (wish) => (isMissing(left, opposite(wish)) ? right : left), false) : (left ?? right),

  /** @template T @param {T} value */
  subject: (value) => (kept[2] = value),
  /** What a `case` is compared with. @param {number} site @param {boolean} isWanted @param {unknown} subject @param {unknown} value */
  match(site, isWanted, subject, value) {
    if (!isOpen(subject) && !isOpen(value)) return value;
    const isMatch = isEqual(subject, value, { site, otherwise: isWanted });
    kept[2] = subject;
    return isMatch ? subject : NO_MATCH;
  },
  /** @param {number} site @param {unknown} value */
  isUndefined: (site, value) => isOpen(value) && isEqual(value, undefined, { site, otherwise: false }),
  /** What stands before a `?.`. @param {number} site @param {unknown} value */
  present: (site, value) => (isOpen(value) && isMissing(value, { site, otherwise: false }) ? undefined : value),
  /**
   * What is called in `owner.key?.()`, bound to its owner.
   * @param {number} site
   * @param {boolean} isOptional Whether the chain may have ended before.
   * @param {any} owner
   * @param {PropertyKey} key
   */
  presentMethod(site, isOptional, owner, key) {
    const method = isOptional ? owner?.[key] : owner[key];
    if (isOpen(method) && isMissing(method, { site, otherwise: false })) return undefined;
    return typeof method === "function" ? bind(method, owner) : method;
  },
  /** An unknown value stands for its default too. @param {number} site @param {unknown} value @param {Summary} summary */
  orDefault(site, value, summary) {
    if (!isOpen(value) || factsOf(value).exists) return;
    const facts = factsOf(value);
    const code = new Lead((reach) => reach.addSummary(summary));
    const reach = new Reach(code.follow);
    // A function that is only the default runs when the value is called.
    if (reach.isLoud && !callsAtOnce(summary)) facts.leadsTo = [...(facts.leadsTo ?? []), code];
    else if (reach.isLoud) doubt("value", value, site);
    else handOver(facts.name, [code], "lead", true);
  },

  /** @param {number} site @param {number} code @param {unknown} value */
  again(site, code, value) {
    if (typeof value !== "function" || !isUnknown(value)) {
      if (!value || !run.cursor[3] || !(code & HAS_SUMMARY) || !isLongLoop(site, code & ~HAS_SUMMARY)) return !!value;
      longLoop = { site, ending: code & ~HAS_SUMMARY };
      return undefined;
    }
    const real = settled(value);
    if (!isOpen(real)) return !!real;
    return loop(code, value, (isQuiet) => again(site, value, isQuiet, code & ~HAS_SUMMARY), false);
  },
  /** @param {number} site @param {number} code @param {unknown} value */
  each(site, code, value) {
    if (isUnknown(value)) return loop(code, value, (isQuiet) => itemsOf(site, value, isQuiet), []);
    const list = realList(code, value);
    if (!(code & HAS_SUMMARY && isArray(list) && isLongList(list))) return list;
    longLoop = { site, ending: 0, list };
    return undefined;
  },
  /** @param {number} site @param {number} code @param {unknown} value */
  stream: (site, code, value) =>
    isUnknown(value)
      ? itemsOf(site, value).map((item) => asPromise(unknown(factsOf(item).name)))
      : realList(code, value),
  /** The object of a `for…in`. Its keys are real strings, so what is done with them cannot be followed. @param {number} site @param {number} code @param {unknown} value */
  keys(site, code, value) {
    if (!isUnknown(value)) return realList(code, value);
    /** @param {boolean} isQuiet */
    const answer = (isQuiet) => {
      if (!isQuiet) doubt("loop", value, site);
      return isTruthy(derive(value, { exists: isQuiet }), { site, otherwise: true }) ? { key: true } : {};
    };
    return loop(code, value, answer, {});
  },
  /** @param {Summary} summary */
  anyPasses(summary) {
    if (longLoop) {
      const { site, ending, list } = longLoop;
      longLoop = undefined;
      if (list) return stepOverCall(site, [list], summary) ? [] : list;
      return !stepOverLoop(site, ending, summary);
    }
    const { name, answer, none } = waiting;
    if (none === undefined) return answer(false);
    const done = sumUp(name, (reach) => reach.addSummary(summary));
    return done?.isDone ? none : answer(done !== undefined);
  },
};
