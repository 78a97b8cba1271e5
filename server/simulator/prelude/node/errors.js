// The errors that Node's own APIs throw. Programs test their `code`.

const run = require("../language/run.js");
const { coded } = require("../common/errors.js");

/** @param {any} value */
function describe(value) {
  if (value === undefined || value === null) return String(value);
  if (typeof value === "function") return `function ${value.name}`;
  if (typeof value === "object" && value.constructor) return `an instance of ${value.constructor.name}`;
  return `type ${typeof value} (${require("../language/inspect.js").inspect(value)})`;
}

/** @param {string} name @param {string} expected @param {unknown} value */
function invalidType(name, expected, value) {
  const subject = `"${name}" ${name.includes(".") ? "property" : "argument"}`;
  return coded("ERR_INVALID_ARG_TYPE", `The ${subject} must be ${expected}. Received ${describe(value)}`, TypeError);
}

/** @param {string} name @param {unknown} value */
const notAFunction = (name, value) => invalidType(name, "of type function", value);

/** @param {string} name @param {unknown} value @param {string} type */
function expectType(name, value, type) {
  if ((typeof value !== type || value === null) && !run.isUnknown(value))
    throw invalidType(name, `of type ${type}`, value);
}

/** @param {string} name @param {any} value */
function expectPath(name, value) {
  if (typeof value === "string" || run.isUnknown(value) || value instanceof Uint8Array) return;
  if (!(value?.href && value.protocol))
    throw invalidType(name, "of type string or an instance of Buffer or URL", value);
}

class AbortError extends Error {
  /** @param {{ reason: unknown }} [signal] */
  constructor(signal) {
    super("The operation was aborted", signal && { cause: signal.reason });
    this.code = "ABORT_ERR";
    this.name = "AbortError";
  }
}

/**
 * The signal among `options`. An unknown one is taken never to abort, as I/O is taken to succeed.
 * @param {any} options
 * @returns {any}
 */
function signalOf(options) {
  const signal = options?.signal;
  if (run.isUnknown(signal) && run.settings.isProbing && run.unknowns.toFlag(signal.aborted, false))
    return { aborted: true };
  if (signal === undefined || run.isUnknown(signal)) return undefined;
  if (!("aborted" in Object(signal))) throw invalidType("options.signal", "an instance of AbortSignal", signal);
  return signal;
}

/** Returns the signal among `options`. @param {unknown} options */
function refuseIfAborted(options) {
  const signal = signalOf(options);
  if (signal?.aborted) throw new AbortError(signal);
  return signal;
}

module.exports = { AbortError, coded, expectPath, expectType, invalidType, notAFunction, refuseIfAborted, signalOf };
