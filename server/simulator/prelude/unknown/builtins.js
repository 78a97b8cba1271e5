// Makes built-ins give an unknown result for an unknown argument. Left alone, some would cost
// certainty by converting it, and others would silently answer about the proxy itself.

const { derive, display, factsOf, isUnknown, state, doubt } = require("./value.js");
const { dissolve, isData } = require("./handover.js");
const { decide } = require("./decide.js");

const { apply, construct } = Reflect;
const { isArray } = Array;

/** @param {unknown[]} args */
function firstUnknown(args) {
  for (let index = 0; index < args.length; index++) if (isUnknown(args[index])) return args[index];
  return undefined;
}

/**
 * A Proxy keeps the built-in's name, length and native look, which libraries test for.
 * @param {any} owner
 * @param {string} names
 * @param {(native: Function, receiver: any, args: any[]) => unknown} call
 */
function replace(owner, names, call) {
  const handler = { apply: call };
  for (const name of names.split(" ")) owner[name] = new Proxy(owner[name], handler);
}

/** @type {Parameters<typeof replace>[2]} */
function propagate(native, receiver, args) {
  const source = firstUnknown(args);
  return source === undefined ? apply(native, receiver, args) : derive(source);
}

replace(
  globalThis,
  "parseInt parseFloat isNaN isFinite encodeURI encodeURIComponent decodeURI decodeURIComponent atob btoa",
  propagate,
);
replace(Math, "abs ceil floor round trunc sign min max pow sqrt log log2 log10 exp sin cos", propagate);
replace(Number, "isInteger isSafeInteger isFinite isNaN parseInt parseFloat", propagate);
replace(Object, "keys values entries fromEntries is hasOwn getOwnPropertyNames", propagate);
replace(Array, "isArray", propagate);
replace(JSON, "parse", propagate);
replace(Array.prototype, "includes indexOf lastIndexOf slice at", propagate);
replace(String.prototype, "includes indexOf startsWith endsWith concat repeat padStart padEnd slice", propagate);
replace(RegExp.prototype, "test", propagate);
replace(Object.prototype, "hasOwnProperty toString", (native, receiver, args) => {
  return isUnknown(receiver) ? derive(receiver) : propagate(native, receiver, args);
});
replace(Array, "from", (native, receiver, args) => (args.length === 1 ? propagate : apply)(native, receiver, args));

// Only a collection with something in it could hold the unknown key.
for (const [owner, names] of /** @type {const} */ ([
  [Map.prototype, "has get"],
  [Set.prototype, "has"],
])) {
  const { has } = owner;
  replace(owner, names, (native, receiver, args) => {
    const isOpen = isUnknown(args[0]) && receiver.size > 0 && !apply(has, receiver, args);
    return isOpen ? derive(args[0], { isData: false, leadsTo: [receiver] }) : apply(native, receiver, args);
  });
}

// An unknown item may be a list of any length.
replace(Array.prototype, "concat flat flatMap", (native, receiver, args) => {
  const list = apply(native, receiver, args);
  const source = firstUnknown(native.name === "concat" ? args : list);
  return source === undefined ? list : derive(source, { exists: true, isData: factsOf(source).isData, leadsTo: [list] });
});

// These test what their callback returns.
replace(
  Array.prototype,
  "filter find findIndex findLast findLastIndex some every",
  (native, receiver, [test, testReceiver]) => {
    if (typeof test !== "function") return apply(native, receiver, [test]);
    const decided = (/** @type {unknown[]} */ ...args) => {
      const result = apply(test, testReceiver, args);
      return isUnknown(result) ? decide(0, result, true, Infinity) : result;
    };
    return apply(native, receiver, [decided]);
  },
);

// These may meet an unknown value deep inside their argument.
replace(JSON, "stringify", (native, receiver, args) => {
  const { reads } = state;
  const text = propagate(native, receiver, args);
  return state.reads === reads || isUnknown(text)
    ? text
    : require("./value.js").unknown("JSON.stringify()", { isData: true });
});
replace(Array.prototype, "join", (native, receiver, args) => {
  const source = receiver?.length < 1000 ? firstUnknown(receiver) : undefined;
  return source === undefined ? apply(native, receiver, args) : derive(source);
});

// Constructors keep their identity, since `value.constructor === String` must stay true.
for (const name of /** @type {const} */ (["String", "Number", "Boolean"])) {
  const { prototype } = globalThis[name];
  replace(globalThis, name, propagate);
  prototype.constructor = globalThis[name];
}

/**
 * @param {"Map" | "Set" | "Error" | "TypeError" | "RangeError"} name
 * @param {(native: Function, args: any[], newTarget: Function) => object} create
 */
function replaceConstructor(name, create) {
  const native = globalThis[name];
  native.prototype.constructor = new Proxy(native, { construct: create });
  Reflect.set(globalThis, name, native.prototype.constructor);
}

for (const name of /** @type {const} */ (["Map", "Set"])) {
  replaceConstructor(name, (native, [items], newTarget) => {
    // Unknown items may be equal to others.
    const source = isUnknown(items) ? items : isArray(items) && items.length > 1 ? firstUnknown(items) : undefined;
    if (source === undefined || newTarget !== native.prototype.constructor)
      return construct(native, [items], newTarget);
    return derive(source, { exists: true, isData: factsOf(source).isData, leadsTo: [items] });
  });
}

// An error's message may be unknown without the throw being so.
for (const name of /** @type {const} */ (["Error", "TypeError", "RangeError"])) {
  replaceConstructor(name, (native, [message, options], newTarget) => {
    if (!isUnknown(message)) return construct(native, [message, options], newTarget);
    const error = construct(native, [display(message), options], newTarget);
    return Object.defineProperty(error, "message", { value: derive(message, { text: factsOf(message).text }) });
  });
}

/** @param {unknown} value */
const isOwnFunction = (value) => typeof value === "function" && !isUnknown(value);

/** @param {object} object */
const holdsFunction = (object) =>
  Object.values(Object.getOwnPropertyDescriptors(object)).some(({ value }) => isOwnFunction(value));

replace(Object, "assign", (native, receiver, [target, ...sources]) => {
  for (const source of sources) {
    if (!isUnknown(source)) apply(native, receiver, [target, source]);
    else if (isUnknown(target)) continue;
    // A function that it overwrote would not run.
    else if (!isData(target) || holdsFunction(target)) doubt("value", source);
    else dissolve(target, factsOf(source).name, { isData: factsOf(source).isData }, isOwnFunction);
  }
  return apply(native, receiver, [target]);
});
