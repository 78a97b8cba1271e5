// `node:util`.

const run = require("../language/run.js");
const { NativePromise } = require("../language/promises.js");
const { tick } = require("../language/scheduling.js");
const { coded, expectType } = require("./errors.js");
const { lazily, unmodelled } = require("./members.js");
const { unknown, unknownData } = require("../unknown/index.js");

const { apply } = Reflect;
const CUSTOM = Symbol.for("nodejs.util.promisify.custom");
/** Names a built-in callback's several results. */
const RESULT_NAMES = Symbol.for("nodejs.util.promisify.results");

/** @param {any} original */
function promisify(original) {
  if (run.isUnknown(original)) {
    const { asPromise, nameOf } = require("../unknown/index.js");
    const promised = (/** @type {unknown[]} */ ...args) => {
      original(...args);
      return asPromise(unknown(`${nameOf(original)}()`));
    };
    run.closures.set(promised, [original]);
    return promised;
  }
  expectType("original", original, "function");
  if (original[CUSTOM]) return original[CUSTOM];
  /** @type {string[] | undefined} */
  const names = original[RESULT_NAMES];
  /** @this {unknown} @param {unknown[]} args */
  function promisified(...args) {
    return new NativePromise((resolve, reject) => {
      const callback = (/** @type {unknown} */ error, /** @type {unknown[]} */ ...values) => {
        if (error) reject(error);
        else resolve(names ? Object.fromEntries(names.map((name, index) => [name, values[index]])) : values[0]);
      };
      run.closures.set(callback, [resolve, reject]);
      if (
        apply(original, this, [...args, callback]) instanceof NativePromise &&
        !require("./versions.js").isBefore(22)
      ) {
        const { events } = require("./process.js").lifecycle;
        events?.emitWarning("The function to promisify returns a promise.", "DeprecationWarning", "DEP0174");
      }
    });
  }
  run.closures.set(promisified, [original]);
  return Object.defineProperties(promisified, { name: { value: original.name }, [CUSTOM]: { value: promisified } });
}

/** @param {Function} original */
function callbackify(original) {
  expectType("original", original, "function");
  run.closures.set(callbackified, [original]);
  return callbackified;

  /** @this {unknown} @param {any[]} args */
  function callbackified(...args) {
    const callback = args.pop();
    expectType("last argument", callback, "function");
    const [site] = run.cursor;
    const answer = (/** @type {unknown[]} */ ...outcome) => {
      run.cursor[0] = site;
      tick("util.callbackify", () => apply(callback, this, outcome), callback);
    };
    const falsy = (/** @type {unknown} */ reason) => {
      return Object.assign(coded("ERR_FALSY_VALUE_REJECTION", "Promise was rejected with falsy value"), { reason });
    };
    const result = apply(original, this, args);
    (run.isUnknown(result) ? require("../unknown/index.js").asPromise(result) : result).then(
      (/** @type {unknown} */ value) => answer(null, value),
      (/** @type {unknown} */ reason) => answer(reason || falsy(reason)),
    );
  }
}

/** @param {Function} child @param {Function} parent */
function inherits(child, parent) {
  Object.defineProperty(child, "super_", { value: parent, writable: true, configurable: true });
  Object.setPrototypeOf(child.prototype, parent.prototype);
}

/** @param {Function} original @param {string} message @param {string} [code] */
function deprecate(original, message, code) {
  let hasWarned = false;
  /** @this {unknown} @param {unknown[]} args */
  function deprecated(...args) {
    if (!hasWarned) require("./process.js").process.emitWarning(message, "DeprecationWarning", code);
    hasWarned = true;
    return new.target ? Reflect.construct(original, args, new.target) : apply(original, this, args);
  }
  if (original.prototype) deprecated.prototype = original.prototype;
  run.closures.set(deprecated, [original]);
  return deprecated;
}

/** @param {any} signal */
async function aborted(signal) {
  if (signal.aborted === true) return NativePromise.resolve();
  return new NativePromise((resolve) =>
    signal.addEventListener("abort", resolve, require("../common/event-target.js").INTERNAL),
  );
}

/** Text that shows an unknown value is only partly known. @param {unknown[]} values @param {string} text */
const partly = (values, text) =>
  values.some(run.isUnknown) ? unknown("formatted text", { isData: true, text }) : text;

/** @param {unknown[]} args */
const format = (...args) => partly(args, require("../language/format.js").format(args));

/** @param {unknown} value @param {any} [options] @param {number | null} [depth] */
function inspect(value, options, depth = options?.depth) {
  return partly(
    [value],
    require("../language/inspect.js").inspect(value, depth === null ? Infinity : typeof depth === "number" ? depth : 2),
  );
}

const util = {
  aborted,
  callbackify,
  deprecate,
  format,
  inherits,
  /** @param {unknown} _options @param {unknown[]} args */
  formatWithOptions: (_options, ...args) => format(...args),
  inspect: Object.assign(inspect, {
    custom: Symbol.for("nodejs.util.inspect.custom"),
    defaultOptions: {},
    colors: {},
    styles: {},
  }),
  promisify: Object.assign(promisify, { custom: CUSTOM }),
  // Its output is no console call.
  debuglog: () => Object.assign(() => {}, { enabled: false }),
  isArray: Array.isArray,
  /** @param {unknown} a @param {unknown} b */
  isDeepStrictEqual: (a, b) => require("./deep-equal.js").compare(a, b, "strict") ?? unknownData("isDeepStrictEqual()"),
  /** @param {unknown} _style @param {string} text */
  styleText: (_style, text) => text,
  // oxlint-disable-next-line no-control-regex
  stripVTControlCharacters: (/** @type {string} */ text) => text.replace(/\u001b\[[\d;?]*[A-Za-z]/g, ""),
  toUSVString: (/** @type {string} */ text) => text.toWellFormed(),
  _extend: Object.assign,
};
lazily(util, {
  debug: () => util.debuglog,
  types: () => require("./util-types.js"),
  TextDecoder: () => require("../common/encoding.js").TextDecoder,
  TextEncoder: () => require("../common/encoding.js").TextEncoder,
});
unmodelled(util, "util", "debounce markPromiseAsHandled throttle transferableAbortController transferableAbortSignal");

module.exports = unmodelled(
  util,
  "util",
  `MIMEParams MIMEType convertProcessSignalToExitCode diff getCallSites getSystemErrorMap getSystemErrorMessage
  getSystemErrorName parseArgs parseEnv setTraceSigInt`,
  { isData: true, exists: true },
);
