// Unknown code may call what it is given at once, later or never. That matters if it can print.

const host = require("../host.js");
const { siteOf } = require("../scheduling.js");
const { factsOf, isUnknown, steer } = require("./value.js");

const OBJECTS_SEARCHED = 200;
/** The unknown code that each object was given to. @type {WeakMap<object, string>} */
const holders = new WeakMap();
const { getOwnPropertyDescriptor, getPrototypeOf } = Object;

/** @param {Function} callee @param {boolean} isArgument */
function mayPrint(callee, isArgument) {
  const site = siteOf(callee);
  if (site !== 0) return host.hasEffects(site);
  // `resolve` and bound functions lead to other code; `Number` does not. A library's may, if it is given directly.
  const name = getOwnPropertyDescriptor(callee, "name")?.value ?? "";
  const isNative = Function.prototype.toString.call(callee).includes("[native code]");
  return isNative ? name === "" || String(name).startsWith("bound ") : isArgument;
}

/** @param {unknown[]} args */
function holdsPrinter(args) {
  const seen = new Set(args);
  let searched = 0;
  for (const value of seen) {
    if (isUnknown(value) && factsOf(value).plain) seen.add(factsOf(value).known);
    if (Object(value) !== value || isUnknown(value) || value === globalThis || ArrayBuffer.isView(value)) continue;
    if (typeof value === "function" && mayPrint(value, args.includes(value))) return true;
    if (++searched > OBJECTS_SEARCHED) return false;
    const owner = /** @type {object} */ (value);
    for (const key of Reflect.ownKeys(owner).slice(0, OBJECTS_SEARCHED))
      seen.add(getOwnPropertyDescriptor(owner, key)?.value);
    const inherited = getPrototypeOf(owner);
    if (
      inherited !== null &&
      !isUnknown(inherited) &&
      siteOf(getOwnPropertyDescriptor(inherited, "constructor")?.value) !== 0
    ) {
      seen.add(inherited);
    }
  }
  return false;
}

/**
 * @param {string} receiver The name of the unknown code.
 * @param {unknown[]} args
 * @param {"callback" | "listener" | "branch"} [kind] A listener cannot run before the next task.
 */
function handOver(receiver, args, kind = "callback") {
  for (const arg of args) if (typeof arg === "object" && arg !== null) holders.set(arg, receiver);
  if (!host.hasAssumed() && holdsPrinter(args)) steer(kind, receiver);
}

module.exports = { handOver, holders };
