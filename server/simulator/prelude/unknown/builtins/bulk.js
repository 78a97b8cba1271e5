// Long work inside a built-in, which no loop or call of the program's shows. It is stepped over like any other.

const host = require("../../host.js");
const run = require("../../language/run.js");
const state = require("../state.js");
const { listOf } = require("../literals.js");
const { isLongCount, isLongList, stepOverCall } = require("../long-work.js");
const { derive } = require("../value.js");
const { replace, replaceConstructor } = require("./wrap.js");

const { apply, construct } = Reflect;
const TYPED_ARRAYS = "Int8 Uint8 Uint8Clamped Int16 Uint16 Int32 Uint32 Float32 Float64 BigInt64 BigUint64";
/** A pattern that repeats a group may try every way to split a text of this length. */
const BACKTRACKING_LENGTH = 20;

/** Characters and bytes are made many at a time. @param {unknown} count */
const isLongRun = (count) => typeof count === "number" && isLongCount(count / 100);
/** @param {unknown} result */
const asList = (result) => listOf(result, [result]);
/** @param {unknown} result */
const asBytes = (result) => derive(result, { exists: true });
/** @param {unknown} result */
const asText = (result) => derive(result, { type: "string" });

/** @param {unknown} pattern @param {unknown} text */
const mayBacktrack = (pattern, text) =>
  typeof text === "string" &&
  text.length >= BACKTRACKING_LENGTH &&
  pattern instanceof RegExp &&
  /\)[+*{]/.test(pattern.source);

/** @param {unknown[]} given */
const standIn = (given) =>
  !state.isLooking && host.isProgramCalling() ? stepOverCall(run.cursor[0], given) : undefined;

/**
 * @param {object} owner
 * @param {string} names
 * @param {(receiver: any, args: any[]) => boolean} isLongCall
 * @param {(result: unknown) => unknown} [narrow] Adds what is known of the result.
 */
function watch(owner, names, isLongCall, narrow = (result) => result) {
  replace(owner, names, (native, receiver, args) => {
    const result = isLongCall(receiver, args) && standIn([receiver, ...args]);
    return result ? narrow(result) : apply(native, receiver, args);
  });
}

// Most long lists and strings begin with one of these, and what is done with an unknown one costs nothing.
watch(Array, "from", (_, [source]) => isLongList(source), asList);
watch(Array.prototype, "fill keys", isLongList, asList);
watch(String.prototype, "repeat padStart padEnd", (_, [count]) => isLongRun(count), asText);

/** The rest would slow every run down, so they wait until a file is known to have heavy work. */
function watchAll() {
  watch(Array.prototype, "map flatMap filter sort toSorted", isLongList, asList);
  watch(Array.prototype, "forEach reduce reduceRight some every find findIndex findLast findLastIndex", isLongList);
  watch(Array.prototype, "includes indexOf lastIndexOf", isLongList, derive);
  watch(RegExp.prototype, "test", (pattern, [text]) => mayBacktrack(pattern, text), derive);
  watch(String.prototype, "match search replace replaceAll", (text, [pattern]) => mayBacktrack(pattern, text), derive);
  const { Buffer } = /** @type {any} */ (globalThis);
  if (!run.runtime.isBundled && Buffer) watch(Buffer, "alloc allocUnsafe", (_, [size]) => isLongRun(size), asBytes);
  for (const kind of TYPED_ARRAYS.split(" ")) {
    replaceConstructor(`${kind}Array`, (native, args, Type) => {
      const result = Type === native.prototype.constructor && isLongRun(args[0]) && standIn([]);
      return result ? asBytes(result) : construct(native, args, Type);
    });
  }
}

module.exports = { watchAll };
