// Puts a Proxy in front of a built-in. It keeps the name, length and native look, which libraries test for.

const host = require("../../host.js");
const run = require("../../language/run.js");
const state = require("../state.js");
const { mayRefuse } = require("../failures.js");
const { follow, rangeOfCall } = require("../numbers.js");
const { handOver } = require("../out-of-sight.js");
const { isOpen, nameOf, settled } = require("../questions.js");
const { sameResult } = require("../results.js");
const { factsOf, isUnknown, sampled, unknown } = require("../value.js");

/** @typedef {(native: any, receiver: any, args: any[]) => unknown} Call */

const { apply } = Reflect;
const ACCEPTS_ANYTHING = "String Number Boolean parseInt parseFloat isNaN isFinite isInteger isArray is test".split(
  " ",
);
/** What these give does not depend on what they are given. @type {Record<string, string>} */
const TYPES = { String: "string", Number: "number", parseInt: "number", parseFloat: "number" };

/** @param {ArrayLike<unknown>} args */
function firstUnknown(args) {
  for (let index = 0; index < args.length; index++) {
    const value = args[index];
    if ((typeof value === "function" || typeof value === "object") && isUnknown(value)) return value;
  }
  return undefined;
}

/** @param {any} owner @param {string} names @param {Call} call */
function replace(owner, names, call) {
  const handler = { apply: call };
  for (const name of names.split(" ")) {
    const native = owner[name];
    owner[name] = new Proxy(native, handler);
    run.unwrapped.set(owner[name], run.unwrapped.get(native) ?? native);
  }
}

/** `call` takes the place of the built-in if the program gives it an unknown value. @param {any} owner @param {string} names @param {Call} call */
function whenUnknown(owner, names, call) {
  replace(owner, names, (native, receiver, args) => {
    if (firstUnknown(args) === undefined || !host.isProgramCalling()) return apply(native, receiver, args);
    const isSpread = state.unclaimed !== undefined;
    state.unclaimed = undefined;
    const isComputing = run.settings.isProbing && (owner === Math || native.name in TYPES);
    const values = isSpread ? args : args.map((arg) => (isComputing ? sampled(settled(arg), false) : settled(arg)));
    if (owner !== Math && !ACCEPTS_ANYTHING.includes(native.name)) mayRefuse(`${native.name}() of`, values);
    return (firstUnknown(values) === undefined ? apply : call)(native, receiver, values);
  });
}

/** A function of its arguments alone. @type {Call} */
function pure(native, receiver, args) {
  if (!run.settings.isProbing) return workOut(native, receiver, args);
  // Of the objects that hold such a function, only a pattern bears on its result.
  const owner = receiver instanceof RegExp ? `${receiver}` : typeof receiver === "object" ? undefined : receiver;
  const result = sameResult([native, state.epoch, owner, ...args], () => workOut(native, receiver, args));
  const bounds = args.filter((arg) => typeof arg === "number");
  if (receiver === Math && /^m(ax|in)$/.test(native.name) && isOpen(result) && bounds.length > 0)
    factsOf(result)[native.name === "max" ? "least" : "most"] ??= native(...bounds);
  return result;
}

/** @type {Call} */
function workOut(native, receiver, args) {
  const likely = follow(native, args, receiver);
  if (likely?.isFinal) return likely.value;
  const owner =
    receiver === Math
      ? "Math."
      : receiver === JSON
        ? "JSON."
        : typeof receiver === "string"
          ? `${nameOf(receiver)}.`
          : "";
  const name = `${owner}${native.name}(${args.map(nameOf).join(", ")})`;
  handOver(
    name,
    args.filter((arg) => typeof arg === "function" && !isOpen(arg)),
  );
  const type =
    receiver === Math
      ? "number"
      : likely && Object(likely.value) !== likely.value
        ? typeof likely.value
        : TYPES[native.name];
  return unknown(name, {
    isData: true,
    likely: likely?.value == null ? undefined : likely,
    type: likely?.value === null ? undefined : type,
    ...(receiver === Math && rangeOfCall(native, args)),
  });
}

/**
 * @param {string} name
 * @param {(native: any, args: any[], Type: Function) => object} create
 * @param {boolean} [isCallable] Whether a call does what `new` does.
 */
function replaceConstructor(name, create, isCallable = false) {
  const native = Reflect.get(globalThis, name);
  /** @type {ProxyHandler<Function>} */
  const handler = { construct: create };
  if (isCallable) handler.apply = (_native, _receiver, args) => create(native, args, native);
  native.prototype.constructor = new Proxy(native, handler);
  run.unwrapped.set(native.prototype.constructor, run.unwrapped.get(native) ?? native);
  Reflect.set(globalThis, name, native.prototype.constructor);
}

module.exports = { firstUnknown, pure, replace, replaceConstructor, whenUnknown };
