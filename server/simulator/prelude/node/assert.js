// `node:assert`. An assertion about an unknown value is taken to hold, unless a test runner is there to see it fail.

const run = require("../language/run.js");
const { awaited } = require("../language/promises.js");
const { compare } = require("./deep-equal.js");
const { invalidType } = require("./errors.js");
const { unmodelled } = require("./members.js");

/** @param {unknown} value */
const show = (value) => require("../language/inspect.js").inspect(value);

class AssertionError extends Error {
  /** @param {{ message?: string, actual?: unknown, expected?: unknown, operator?: string }} details */
  constructor({ message, actual, expected, operator }) {
    super(message ?? `${show(actual)} ${operator} ${show(expected)}`);
    Object.assign(this, { name: "AssertionError", code: "ERR_ASSERTION", actual, expected, operator });
  }
}

/**
 * @param {any} message The program's own, if it gave one.
 * @param {string | undefined} fallback
 * @param {object} [details]
 */
function raise(message, fallback, details) {
  throw message instanceof Error ? message : new AssertionError({ ...details, message: message ?? fallback });
}

/** @param {string} name */
const failsOpen = (name) => run.failsOpenAssertion?.(`assert.${name}()`) ?? false;

/**
 * @param {string} operator
 * @param {(actual: any, expected: any) => boolean | undefined} test
 * @param {boolean} wanted
 * @returns {(actual: unknown, expected: unknown, message?: unknown) => void}
 */
const relation = (operator, test, wanted) => (actual, expected, message) => {
  const isOpen = run.isUnknown(actual) || run.isUnknown(expected);
  const verdict = isOpen && actual !== expected ? undefined : test(actual, expected);
  if (verdict === undefined ? !failsOpen(operator) : verdict === wanted) return;
  const comparison = `Expected values to be strictly equal:\n\n${show(actual)} !== ${show(expected)}\n`;
  raise(message, operator === "strictEqual" ? comparison : undefined, { actual, expected, operator });
};

/** @param {any} error @param {any} expected */
function fits(error, expected) {
  if (expected === undefined || typeof expected === "string" || run.isUnknown(error) || run.isUnknown(expected))
    return true;
  const matches = (/** @type {any} */ value, /** @type {unknown} */ wanted) => {
    if (run.isUnknown(value)) return true;
    return wanted instanceof RegExp && !(value instanceof RegExp)
      ? wanted.test(String(value))
      : compare(value, wanted, "strict") !== false;
  };
  if (expected instanceof RegExp) return matches(error, expected);
  if (typeof expected === "function") {
    if (expected.prototype && error instanceof expected) return true;
    if (expected.prototype instanceof Error || expected.prototype === Error.prototype) return false;
    const verdict = expected.call({}, error);
    return verdict === true || run.isUnknown(verdict);
  }
  const keys = [...Object.keys(expected), ...(expected instanceof Error ? ["name", "message"] : [])];
  return keys.every((key) => matches(error?.[key], expected[key]));
}

/** @typedef {{ error: unknown } | undefined} Failure */

/** @param {Failure} failure @param {string} noun @param {unknown} expected @param {unknown} message */
function expectFailure(failure, noun, expected, message) {
  // Unknown code may be what was meant to fail.
  if (!failure && (!run.hasUnknowns || failsOpen("throws")))
    raise(undefined, `Missing expected ${noun}${message ? `: ${message}` : "."}`);
  if (failure && !fits(failure.error, expected))
    raise(message, `The ${noun} is not the one expected: ${show(failure.error)}`);
}

/** @param {Failure} failure @param {string} noun @param {unknown} expected */
function expectSuccess(failure, noun, expected) {
  if (!failure) return;
  if (!fits(failure.error, expected)) throw failure.error;
  raise(undefined, `Got unwanted ${noun}.\nActual message: "${Object(failure.error).message}"`);
}

/** @param {Function} action @returns {Failure} */
function failureOf(action) {
  try {
    action();
    return undefined;
  } catch (error) {
    return { error };
  }
}

/** @param {any} action @returns {Promise<Failure>} */
async function rejectionOf(action) {
  const promise = typeof action === "function" && !run.isUnknown(action) ? action() : action;
  if (!run.isUnknown(promise) && typeof promise?.then !== "function") {
    throw invalidType("promiseFn", "of type function or an instance of Promise", promise);
  }
  try {
    await awaited("assert.rejects", 0, promise);
    return undefined;
  } catch (error) {
    return { error };
  }
}

/** @param {unknown} value @param {unknown} [message] */
function ok(value, message) {
  if (run.isUnknown(value) ? failsOpen("ok") : !value)
    raise(message, "The expression evaluated to a falsy value", { actual: value, expected: true, operator: "==" });
}

/** @type {Record<string, (actual: any, expected: any) => boolean | undefined>} */
const RELATIONS = {
  // oxlint-disable-next-line eqeqeq
  equal: (a, b) => a == b || Object.is(a, b),
  strictEqual: (a, b) => Object.is(a, b),
  deepEqual: (a, b) => compare(a, b, "loose"),
  deepStrictEqual: (a, b) => compare(a, b, "strict"),
};

/** @type {Record<string, (...args: any[]) => unknown>} */
const members = {
  ok,
  fail: (message) => raise(message, "Failed", { operator: "fail" }),
  ifError(value) {
    if (value === undefined || value === null || (run.isUnknown(value) && !failsOpen("ifError"))) return;
    raise(
      undefined,
      `ifError got unwanted exception: ${run.isUnknown(value) ? show(value) : (value.message ?? show(value))}`,
      {
        actual: value,
        operator: "ifError",
      },
    );
  },
  match: relation("match", (text, pattern) => pattern.test(text), true),
  doesNotMatch: relation("doesNotMatch", (text, pattern) => pattern.test(text), false),
  partialDeepStrictEqual: relation("partialDeepStrictEqual", (a, b) => compare(a, b, "partial"), true),
  throws: (action, expected, message) => expectFailure(failureOf(action), "exception", expected, message),
  doesNotThrow: (action, expected) => expectSuccess(failureOf(action), "exception", expected),
  rejects: async (action, expected, message) =>
    expectFailure(await rejectionOf(action), "rejection", expected, message),
  doesNotReject: async (action, expected) => expectSuccess(await rejectionOf(action), "rejection", expected),
};
for (const [name, test] of Object.entries(RELATIONS)) {
  const opposite = `not${name[0].toUpperCase()}${name.slice(1)}`;
  members[name] = relation(name, test, true);
  members[opposite] = relation(opposite, test, false);
}

/** @param {object} overrides @returns {any} */
const flavor = (overrides) =>
  unmodelled(Object.assign(ok.bind(undefined), members, { AssertionError }, overrides), "assert", "Assert");

const strict = flavor({
  equal: members.strictEqual,
  notEqual: members.notStrictEqual,
  deepEqual: members.deepStrictEqual,
  notDeepEqual: members.notDeepStrictEqual,
});
strict.strict = strict;

module.exports = flavor({ strict });
