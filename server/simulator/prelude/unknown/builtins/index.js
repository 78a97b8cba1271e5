// A built-in that the program gives an unknown value yields an unknown one. Left alone, some would cost
// certainty by converting it, and others would silently answer about the proxy itself.

const host = require("../../host.js");
const run = require("../../language/run.js");
const state = require("../state.js");
const { mayAlwaysRefuse, mayThrow } = require("../failures.js");
const { boundParts } = require("../functions.js");
const { forgetContents } = require("../keys.js");
const { listOf } = require("../literals.js");
const { isPlainData, membersOf } = require("../objects.js");
const { handOver } = require("../out-of-sight.js");
const { doubt, isOpen, isTruthy } = require("../questions.js");
const { verdict } = require("../operators.js");
const { derive, display, factsOf, isUnknown, unknown } = require("../value.js");
const { firstUnknown, pure, replace, replaceConstructor, whenUnknown } = require("./wrap.js");
require("./collections.js");
require("./bulk.js");

const { apply, construct } = Reflect;

/** @param {object} owner @param {string} [but] */
const methodsOf = (owner, but = "") =>
  Object.getOwnPropertyNames(owner)
    .filter((name) => typeof Reflect.getOwnPropertyDescriptor(owner, name)?.value === "function")
    .filter((name) => !`constructor ${but}`.split(" ").includes(name))
    .join(" ");

/** @type {import("./wrap.js").Call} */
function parsing(native, receiver, args) {
  const name = `${receiver === JSON ? "JSON." : ""}${native.name}()`;
  mayAlwaysRefuse(name, args[0]);
  mayThrow(name);
  return pure(native, receiver, args);
}

whenUnknown(globalThis, "parseInt parseFloat isNaN isFinite encodeURI encodeURIComponent escape unescape", pure);
whenUnknown(globalThis, "decodeURI decodeURIComponent atob btoa BigInt", parsing);
whenUnknown(JSON, "parse", parsing);
whenUnknown(Math, methodsOf(Math, "random"), pure);
whenUnknown(Number, methodsOf(Number), pure);
whenUnknown(String, methodsOf(String), pure);
whenUnknown(String.prototype, methodsOf(String.prototype, "toString valueOf"), pure);
whenUnknown(Number.prototype, "toFixed toPrecision toString", pure);
whenUnknown(RegExp.prototype, "test exec", (native, pattern, args) => {
  // It goes on from where it stopped.
  if (run.settings.isProbing && (pattern.global || pattern.sticky)) state.epoch++;
  return pure(native, pattern, args);
});
whenUnknown(Date, "parse UTC", pure);
whenUnknown(Array, "isArray", (native, receiver, args) => (isOpen(args[0]) ? pure : apply)(native, receiver, args));
whenUnknown(Object, "is", (native, receiver, args) => args[0] === args[1] || pure(native, receiver, args));
whenUnknown(Object, "keys hasOwn getOwnPropertyNames getOwnPropertySymbols isFrozen isSealed isExtensible", pure);
whenUnknown(Reflect, "has ownKeys", pure);
whenUnknown(Object, "freeze seal preventExtensions", (_native, _receiver, [value]) => value);
whenUnknown(Object, "values entries fromEntries getOwnPropertyDescriptor groupBy", (_native, _receiver, args) => {
  const source = firstUnknown(args);
  handOver(
    factsOf(source).name,
    args.slice(1).filter((arg) => typeof arg === "function"),
  );
  return listOf(source, [args[0], ...(typeof args[0] === "object" && args[0] ? membersOf(args[0]) : [])]);
});
replace(Object.prototype, "hasOwnProperty propertyIsEnumerable toString", (native, receiver, args) => {
  const source = isUnknown(receiver) ? receiver : firstUnknown(args);
  return source === undefined || !host.isProgramCalling() ? apply(native, receiver, args) : derive(source);
});
replace(Function.prototype, "bind", (native, target, args) => {
  const bound = apply(native, target, args);
  boundParts.set(bound, [target, ...args]);
  return bound;
});

// This may meet an unknown value deep inside its argument.
replace(JSON, "stringify", (native, receiver, args) => {
  const { reads } = state;
  const source = firstUnknown(args);
  mayAlwaysRefuse("JSON.stringify()", args[0]);
  if (source !== undefined) return derive(source, { type: factsOf(source).exists ? "string" : undefined });
  const { isLooking } = state;
  const holdsUnknown = (/** @type {string} */ _key, /** @type {unknown} */ value) =>
    isUnknown(value) ? void (state.reads++, mayAlwaysRefuse("JSON.stringify()", value)) : value;
  let text;
  state.isStringifying = true;
  try {
    text = apply(native, receiver, args[1] === undefined || args[1] === null ? [args[0], holdsUnknown, args[2]] : args);
  } finally {
    state.isStringifying = false;
  }
  return state.reads === reads || isLooking
    ? text
    : unknown("JSON.stringify()", { isData: true, exists: true, type: "string" });
});

whenUnknown(Object, "assign", (native, receiver, [target, ...sources]) => {
  for (const source of sources) {
    if (!isUnknown(source)) apply(native, receiver, [target, source]);
    else if (isUnknown(target)) factsOf(target).read = undefined;
    // A function that it overwrote would not run.
    else if (
      !isPlainData(target) ||
      membersOf(target).some((value) => typeof value === "function" && !isUnknown(value))
    )
      doubt("value", source);
    else forgetContents(target, factsOf(source).name, factsOf(source).lost ?? factsOf(source).leadsTo ?? []);
  }
  return apply(native, receiver, [target]);
});

// Constructors keep their identity, since `value.constructor === String` must stay true.
for (const name of /** @type {const} */ (["String", "Number", "Boolean"])) {
  const { prototype } = globalThis[name];
  whenUnknown(globalThis, name, (native, receiver, args) => {
    if (name !== "Boolean" || !isUnknown(args[0]))
      return isUnknown(args[0]) ? pure(native, receiver, [args[0]]) : native(args[0]);
    return verdict(factsOf(args[0]).name, (wish) => isTruthy(args[0], wish));
  });
  prototype.constructor = globalThis[name];
}

replaceConstructor("RegExp", (native, args, Type) => {
  if (firstUnknown(args) === undefined) return construct(native, args, Type);
  mayThrow("new RegExp()");
  return derive(firstUnknown(args), { exists: true });
});

// An error's message may be unknown without the throw being so.
for (const name of ["Error", "TypeError", "RangeError", "SyntaxError"]) {
  /** @type {Parameters<typeof replaceConstructor>[1]} */
  const create = (native, [message, options], Type) => {
    if (!isUnknown(message)) return construct(native, [message, isUnknown(options) ? undefined : options], Type);
    const error = construct(native, [display(message), options], Type);
    return Object.defineProperty(error, "message", {
      value: derive(message, { text: factsOf(message).text, type: "string" }),
    });
  };
  replaceConstructor(name, create, true);
}
