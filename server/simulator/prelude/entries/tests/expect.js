// What the `expect` of Jest and that of Vitest have in common.

const run = require("../../language/run.js");
const { caught } = require("../../language/errors.js");
const { NativePromise, follow } = require("../../language/promises.js");
const { unmodelled } = require("../../node/members.js");
const { RULES, equals, ruleMaker, settings } = require("./equality.js");
const { MATCHERS } = require("./matchers.js");
const { check, isTruthy, unmodelledMatcher } = require("./verdicts.js");

/** @typedef {InstanceType<typeof import("./trial.js").Trial>} Trial */

/** The matchers given to `expect.extend`. @type {Record<string, Function>} */
const custom = Object.create(null);

/** @param {boolean} isNot */
const contextOfMatcher = (isNot) =>
  unmodelled(
    {
      isNot,
      equals: (/** @type {unknown} */ a, /** @type {unknown} */ b) =>
        equals(a, b) ?? run.unknowns.unknownData("equals()"),
    },
    "this",
    "utils promise customTesters expand",
  );

/** @param {string} name @param {boolean} isNot @param {unknown} actual @param {unknown[]} args @returns {unknown} */
function match(name, isNot, actual, args) {
  const label = `${isNot ? "not." : ""}${name}()`;
  if (name in custom) {
    const [site] = run.cursor;
    /** @param {any} result */
    const judge = (result) => ((run.cursor[0] = site), check(label, !isNot, () => isTruthy(result.pass)));
    const result = Reflect.apply(custom[name], contextOfMatcher(isNot), [actual, ...args]);
    return result instanceof NativePromise ? result.then(judge) : judge(result);
  }
  const isModelled = Object.hasOwn(MATCHERS, name);
  return check(label, !isNot, () =>
    isModelled ? MATCHERS[name](actual, ...args) : unmodelledMatcher(name, [actual, ...args]),
  );
}

/**
 * The promise of `resolves` or `rejects`, which settles one round after its subject.
 * @param {any} subject
 * @param {"resolves" | "rejects"} kind
 * @param {string} name The matcher's.
 * @param {(actual: unknown) => unknown} judge
 * @returns {Promise<unknown>}
 */
function matchLater(subject, kind, name, judge) {
  const [site] = run.cursor;
  const { handling } = run;
  const wasHandling = handling.locally;
  handling.locally ||= kind === "rejects";
  const given = typeof subject === "function" && !run.isUnknown(subject) ? subject() : subject;
  const promise = run.isUnknown(given) ? run.unknowns.asPromise(given) : given;
  if (typeof promise?.then !== "function") throw new TypeError(`The value given to .${kind} must be a promise`);
  /** @param {boolean} isRejected */
  const handler = (isRejected) => (/** @type {unknown} */ value) => {
    if (kind === "rejects") handling.locally = wasHandling;
    run.cursor[0] = site;
    if (isRejected && kind === "rejects") caught(value);
    else if (isRejected && run.hasUnknowns) run.unknowns.noteUncaught(value);
    if (isRejected !== (kind === "rejects"))
      return check(kind, true, () => (run.hasUnknowns && !isRejected ? undefined : false));
    if (!/^(toThrow|throws?$)/.test(name)) return judge(value);
    return judge(() => {
      if (isRejected) throw value;
    });
  };
  if (!(promise instanceof NativePromise)) return promise.then(handler(false), handler(true));
  return follow(promise, handler(false), handler(true));
}

/** An object on which any name is a member. @param {(name: string) => unknown} memberOf @returns {any} */
const withAnyMember = (memberOf) =>
  new Proxy({}, { get: (_, name) => (typeof name === "string" && name !== "then" ? memberOf(name) : undefined) });

/** Adds the members of `expect` itself. @param {Function} expect @param {() => Trial | undefined} trialOf @returns {any} */
function addStatics(expect, trialOf) {
  /** @type {Record<string, unknown>} */
  const not = {};
  /** @param {string} name @param {Parameters<typeof ruleMaker>[0]} judge */
  const addRule = (name, judge) => {
    Reflect.set(expect, name, ruleMaker(judge, false));
    not[name] = ruleMaker(judge, true);
  };
  /** @param {(count: number) => boolean} acceptsCount */
  const expectCount = (acceptsCount) => void Object.assign(trialOf() ?? {}, { acceptsCount });
  for (const [name, judge] of Object.entries(RULES)) addRule(name, judge);
  unmodelled(expect, "expect", "getState setState schemaMatching extractExpectedAssertionsErrors");
  return Object.assign(expect, {
    not,
    assertions: (/** @type {unknown} */ wanted) => expectCount((count) => run.isUnknown(wanted) || count === wanted),
    hasAssertions: () => expectCount((count) => count > 0),
    addSnapshotSerializer() {},
    addEqualityTesters(/** @type {unknown[]} */ testers) {
      settings.hasCustomTesters = true;
      run.unknowns.handOver("expect.addEqualityTesters", [testers]);
    },
    extend(/** @type {Record<string, Function>} */ matchers) {
      if (run.isUnknown(matchers)) return;
      for (const [name, matcher] of Object.entries(matchers)) {
        custom[name] = matcher;
        addRule(name, (...args) => {
          const { pass } = Reflect.apply(matcher, contextOfMatcher(false), args);
          return run.isUnknown(pass) ? undefined : !!pass;
        });
      }
      run.triggers.set(expect, () => Object.values(custom));
    },
  });
}

module.exports = { addStatics, match, matchLater, withAnyMember };
