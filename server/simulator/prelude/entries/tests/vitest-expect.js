// Vitest's `expect`, which also has Chai's chains, and its `assert`.

const run = require("../../language/run.js");
const { NativePromise } = require("../../language/promises.js");
const { words } = require("../../node/members.js");
const { majorOf } = require("./config.js");
const { addStatics, match, matchLater, withAnyMember } = require("./expect.js");
const { ofKnown } = require("./matchers.js");
const { assertOpen, catching, check } = require("./verdicts.js");

/** @typedef {import("./expect.js").Trial} Trial */
/**
 * @typedef {object} Chain
 * @property {unknown} actual
 * @property {Trial | undefined} trial
 * @property {boolean} [isNot]
 * @property {boolean} [isDeep]
 * @property {boolean} [isSoft]
 * @property {boolean} [isOpen] Whether a word that is not modelled has changed what is asked.
 * @property {"resolves" | "rejects"} [kind]
 * @property {object} [poll] The options of `expect.poll`.
 */

const FILLERS = words("to be been is that which and has have with at of same but does still also");
const MODIFIERS = words("own nested any all ordered itself");
/** Chai's names for the shared matchers. @type {Record<string, string>} */
const METHODS = {
  equal: "toBe",
  equals: "toBe",
  eq: "toBe",
  eql: "toStrictEqual",
  lengthOf: "toHaveLength",
  above: "toBeGreaterThan",
  below: "toBeLessThan",
  least: "toBeGreaterThanOrEqual",
  most: "toBeLessThanOrEqual",

  greaterThan: "toBeGreaterThan",
  lessThan: "toBeLessThan",
  greaterThanOrEqual: "toBeGreaterThanOrEqual",
  lessThanOrEqual: "toBeLessThanOrEqual",
  match: "toMatch",
  instanceOf: "toBeInstanceOf",
  instanceof: "toBeInstanceOf",
  throw: "toThrow",
  throws: "toThrow",
};
/** Those that assert when they are read. @type {Record<string, [string, ...unknown[]]>} */
const PROPERTIES = {
  true: ["toBe", true],
  false: ["toBe", false],
  null: ["toBeNull"],
  undefined: ["toBeUndefined"],
  ok: ["toBeTruthy"],
  NaN: ["toBeNaN"],
  called: ["toHaveBeenCalled"],
  calledOnce: ["toHaveBeenCalledOnce"],
};
const OPEN_PROPERTIES = words("exist exists empty finite frozen sealed extensible calledTwice calledThrice");
/** Chai's methods that are also links of a chain. */
const LINKS = words("a an include includes contain contains length");

/** @param {unknown} error */
function rethrow(error) {
  throw error;
}

/** Vitest follows an assertion about a promise, and hands out a thenable. @param {Chain} chain @param {Promise<unknown>} judged */
function track({ trial, isSoft }, judged) {
  let promise = majorOf("vitest") < 4 ? judged : judged.catch(rethrow);
  if (!trial) return promise;
  promise = promise.finally(() => trial.promises.delete(promise));
  if (isSoft) promise = promise.catch((error) => trial.fail({ error, site: 0 }));
  trial.promises.add(promise);
  return {
    // oxlint-disable-next-line unicorn/no-thenable -- it takes the ticks of the real one
    then: (/** @type {any} */ pass, /** @type {any} */ fail) => promise.then(pass, fail),
    catch: (/** @type {any} */ fail) => promise.catch(fail),
    finally: (/** @type {any} */ end) => promise.finally(end),
  };
}

/** @param {Chain} chain @param {string} name @param {unknown[]} args */
function conclude(chain, name, args) {
  const { actual, trial, isNot = false, isDeep, isSoft, isOpen, kind, poll } = chain;
  const shared =
    isDeep && METHODS[name] === "toBe" ? "toStrictEqual" : Object.hasOwn(METHODS, name) ? METHODS[name] : name;
  const judge = (/** @type {unknown} */ value) =>
    isOpen ? assertOpen(`${name}()`) : match(shared, isNot, value, args);
  if (kind) return track(chain, matchLater(actual, kind, name, judge));
  if (poll) return require("./polling.js").poll(/** @type {any} */ (actual), judge, poll);
  const [site] = run.cursor;
  const { value, error, hasThrown } = isSoft ? catching(() => judge(actual)) : { value: judge(actual) };
  if (hasThrown) trial?.fail({ error, site });
  if (value instanceof NativePromise) return value;
  return assertionOf({ ...chain, isOpen: isOpen || /property|throw|lengthOf/.test(name) });
}

/** @param {Chain} chain @returns {any} */
const assertionOf = (chain) =>
  withAnyMember((name) => {
    if (FILLERS.includes(name)) return assertionOf(chain);
    if (MODIFIERS.includes(name)) return assertionOf({ ...chain, isOpen: true });
    if (name === "not") return assertionOf({ ...chain, isNot: true });
    if (name === "deep") return assertionOf({ ...chain, isDeep: true });
    if (name === "resolves" || name === "rejects") return assertionOf({ ...chain, kind: name });
    if (OPEN_PROPERTIES.includes(name)) return conclude({ ...chain, isOpen: true }, name, []);
    if (Object.hasOwn(PROPERTIES, name)) return conclude(chain, PROPERTIES[name][0], PROPERTIES[name].slice(1));
    const method = (/** @type {unknown[]} */ ...args) => conclude(chain, name, args);
    return LINKS.includes(name) ? Object.setPrototypeOf(method, assertionOf({ ...chain, isOpen: true })) : method;
  });

/** @param {() => Trial | undefined} trialOf */
function createExpect(trialOf) {
  /** @param {unknown} actual @param {Partial<Chain>} [traits] */
  function begin(actual, traits) {
    const trial = trialOf();
    if (trial) trial.assertions++;
    return assertionOf({ actual, trial, ...traits });
  }
  const expect = (/** @type {unknown} */ actual) => begin(actual);
  return Object.assign(addStatics(expect, trialOf), {
    assert,
    soft: (/** @type {unknown} */ actual) => begin(actual, { isSoft: true }),
    poll: (/** @type {unknown} */ read, poll = {}) => begin(read, { poll }),
    unreachable: () => check("expect.unreachable()", true, () => false),
    fail: () => check("expect.fail()", true, () => false),
  });
}

/** For each of Chai's assertions: the matcher, how many arguments it takes, and any that are fixed. @type {Record<string, [string, number, ...unknown[]]>} */
const ASSERTIONS = {
  ok: ["toBeTruthy", 0],
  isOk: ["toBeTruthy", 0],
  isTrue: ["toBe", 0, true],
  isFalse: ["toBe", 0, false],
  strictEqual: ["toBe", 1],
  deepEqual: ["toStrictEqual", 1],
  throws: ["toThrow", 1],
  match: ["toMatch", 1],
  isNull: ["toBeNull", 0],
  isUndefined: ["toBeUndefined", 0],
  isDefined: ["toBeDefined", 0],
};

// oxlint-disable-next-line eqeqeq
const isLooselyEqual = ofKnown((a, b) => a == b);

/** @param {string} name */
const assertionNamed =
  (name) =>
  (/** @type {unknown} */ actual, /** @type {unknown[]} */ ...args) => {
    if (name === "fail") return check("assert.fail()", true, () => false);
    if (name === "doesNotThrow") return void match("toThrow", true, actual, []);
    if (name === "equal") return check("assert.equal()", true, () => isLooselyEqual(actual, args[0]));
    const [matcher, count, ...fixed] = Object.hasOwn(ASSERTIONS, name)
      ? ASSERTIONS[name]
      : [`assert.${name}`, args.length];
    match(matcher, false, actual, [...args.slice(0, count), ...fixed]);
  };

const assert = Object.setPrototypeOf(assertionNamed("ok"), withAnyMember(assertionNamed));

/** It is for the type checker, and any chain of it does nothing. @type {any} */
const expectTypeOf = Object.setPrototypeOf(
  () => expectTypeOf,
  withAnyMember(() => expectTypeOf),
);

module.exports = { assert, createExpect, expectTypeOf };
