// Tells the kinds of function apart, and gets the summary that each of the project's own begins with
// (`syntax/rewrite/effects/`).

const host = require("../host.js");
const run = require("../language/run.js");
const { NativePromise } = require("../language/promises.js");
const { sourceOf } = require("../language/scheduling.js");
const { unknown } = require("./value.js");

/** @typedef {[usage: number, name: string, read: () => any, ...path: any[]]} Use A path of one function is a variable's setter. */
/** @typedef {[flags: number, site: number, members: string, ...uses: Use[]]} Summary */
/** @typedef {"own" | "class" | "package" | "prelude" | "native" | "bound" | "resolve" | "reject"} Kind */

const { apply } = Reflect;
const fileOf = /** @type {Function} */ (Reflect.getOwnPropertyDescriptor(Function.prototype, "fileName")?.get);
const MOST_PARAMETERS = 8;
const { resolve, reject } = NativePromise.withResolvers();
/** @type {Map<number, Kind>} */
const KINDS_BY_CLASS = new Map([
  [host.classOf(apply), "native"],
  [host.classOf(apply.bind(undefined)), "bound"],
  [host.classOf(resolve), "resolve"],
  [host.classOf(reject), "reject"],
]);

/** @type {WeakMap<Function, Kind>} */
const kinds = new WeakMap();
/** @type {WeakMap<Function, () => Summary>} */
const classes = new WeakMap();
/** Each bound function's target, receiver and arguments. @type {WeakMap<Function, any[]>} */
const boundParts = new WeakMap();
/** @type {WeakMap<Function, { receiver: unknown, summary: Summary | undefined }>} */
const summaries = new WeakMap();
/** @type {Summary | undefined} */
let described;
/** @type {unknown[] | undefined} */
let anyArguments;

/** @param {Function} callee @returns {Kind} */
function kindOf(callee) {
  let kind = classes.has(callee) ? "class" : kinds.get(callee);
  if (kind) return kind;
  kind = KINDS_BY_CLASS.get(host.classOf(callee));
  if (!kind) {
    const file = apply(fileOf, callee, []);
    kind =
      typeof file !== "string" || file[0] !== "<"
        ? "prelude"
        : (run.settings.isProbing ? !file.startsWith("<package") : sourceOf(callee).includes(".$describe("))
          ? "own"
          : "package";
  }
  kinds.set(callee, kind);
  return kind;
}

/** Whether the project wrote it. @param {Function} callee */
const isOwn = (callee) => kindOf(callee) === "own" || kindOf(callee) === "class";
/** @param {Function} callee */
const isPlatforms = (callee) => kindOf(callee) === "native" || kindOf(callee) === "prelude";

/** Makes a call in which the function only says what it would do. @param {(args: unknown[]) => any} call */
function describe(call) {
  host.needSummaries();
  described = undefined;
  run.cursor[2] = 1;
  try {
    anyArguments ??= Array(MOST_PARAMETERS).fill(unknown("an argument", { isData: true, exists: true }));
    const result = call(anyArguments);
    // A generator's body starts only when it is asked for a value.
    if (!described) result.next();
  } catch {
    // A class that is still being defined cannot be called.
  }
  run.cursor[2] = 0;
  return /** @type {Summary | undefined} */ (described);
}

/** @param {Function} callee @param {unknown} receiver */
function summaryOf(callee, receiver) {
  if (classes.has(callee)) return (host.needSummaries(), classes.get(callee)?.());
  const last = summaries.get(callee);
  if (last && last.receiver === receiver) return last.summary;
  const summary = describe((args) => apply(callee, receiver, args));
  summaries.set(callee, { receiver, summary });
  return summary;
}

module.exports = {
  MOST_PARAMETERS,
  boundParts,
  describe,
  isOwn,
  isPlatforms,
  kindOf,
  summaryOf,
  /** @param {Summary} summary */
  noteSummary(summary) {
    run.cursor[2] = 0;
    described = summary;
  },
  /** @param {Function} Type @param {() => Summary} summarize */
  describeClass: (Type, summarize) => void classes.set(Type, summarize),
};
