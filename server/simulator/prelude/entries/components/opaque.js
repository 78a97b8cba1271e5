// A framework only carries the program's values around. Its tests of them (is it a ref, an object, an element?) would
// each be a choice, so to its code an unknown value is a falsy primitive of no type. It may ask one question: whether
// a value has changed.

const host = require("../../host.js");
const run = require("../../language/run.js");
const { shared } = require("../../language/modules/registry.js");
const { kept } = require("../../unknown/branches.js");
const { replace } = require("../../unknown/builtins/wrap.js");
const { peek } = require("../../unknown/objects.js");
const { isEqual, isOpen } = require("../../unknown/questions.js");
const { factsOf } = require("../../unknown/value.js");
const { distance, isNewer, mayBeObject } = require("./earlier.js");
const { isSteady } = require("./outside.js");

const opaque = {
  /** How often the framework has met a value that may be an object, into which it would have looked. */
  glances: 0,
  /** Whether a log could depend on a change being noticed. */
  isChangeObserved: () => true,
  /** Whether the project is told of the errors that the framework catches. */
  hasErrorBoundary: false,
  install,
};

/** While a package loads, the unknown values that it meets are the platform's. @param {unknown} value */
const isOpaque = (value) => typeof value === "function" && !run.giveUpPackage && isOpen(value);

/** The framework calls these at each operator, so they deal with real values first. @param {any} base */
function createHelpers(base) {
  /** @param {string} name @param {unknown} value @param {boolean} ifOpaque @param {number} site @param {number} code */
  const goesRight = (name, value, ifOpaque, site, code) =>
    isOpaque(value) ? ((kept[0] = value), ifOpaque) : base[name](site, code, value);
  /** @param {string} operator @param {unknown} left @param {unknown} right */
  const compare = (operator, left, right) =>
    isOpaque(left) || isOpaque(right) ? (left === right) === (operator[0] === "=") : base.binary[operator](left, right);
  /** @type {Record<string, (left: unknown, right: unknown) => unknown>} */
  const binary = {
    "===": (a, b) => (typeof a === "function" || typeof b === "function" ? compare("===", a, b) : a === b),
    "!==": (a, b) => (typeof a === "function" || typeof b === "function" ? compare("!==", a, b) : a !== b),
    "==": (a, b) => compare("==", a, b),
    "!=": (a, b) => compare("!=", a, b),
  };
  /** @type {Record<string, (...args: any[]) => unknown>} */
  const branches = {
    test: (site, code, value) =>
      typeof value === "function" ? base.test(site, code, !isOpaque(value) && value) : !!value,
    again: (site, code, value) => base.again(site, code, !isOpaque(value) && value),
    and: (site, code, value) =>
      typeof value === "function" ? goesRight("and", value, false, site, code) : !!(kept[0] = value),
    or: (site, code, value) =>
      typeof value === "function" ? goesRight("or", value, true, site, code) : !(kept[0] = value),
    orElse: (site, code, value) => goesRight("orElse", value, false, site, code),
    pick: (test, ifTrue, ifFalse) => base.pick(!isOpaque(test) && test, ifTrue, ifFalse),
    andLiteral: (left, right) => (isOpaque(left) ? left : base.andLiteral(left, right)),
    orLiteral: (left, right) => (isOpaque(left) ? right : base.orLiteral(left, right)),
    orElseLiteral: (left, right) => (isOpaque(left) ? left : base.orElseLiteral(left, right)),
    match: (site, isWanted, subject, value) => (isOpaque(subject) ? value : base.match(site, isWanted, subject, value)),
    isUndefined: (site, value) => !isOpaque(value) && base.isUndefined(site, value),
    present: (site, value) => (isOpaque(value) ? value : base.present(site, value)),
  };
  /** @type {Record<string, (value: unknown) => unknown>} */
  const unary = {
    "!": (value) => (typeof value === "function" ? isOpaque(value) || base.unary["!"](value) : !value),
    typeof(value) {
      if (typeof value !== "function") return typeof value;
      // With it, a development build of React 18 would call each handler from an event of its own.
      if (run.giveUpPackage && peek(value, "name") === "dispatchEvent") return "undefined";
      if (!isOpaque(value)) return base.unary.typeof(value);
      if (mayBeObject(value)) opaque.glances++;
      return "unknown";
    },
  };
  return Object.freeze({
    ...base,
    ...branches,
    // What the framework catches, the program has no handler for.
    try: (/** @type {unknown} */ value) => (opaque.hasErrorBoundary ? base.try(value) : value),
    tried: (/** @type {unknown} */ value) => (opaque.hasErrorBoundary ? base.tried(value) : value),
    caught: (/** @type {unknown} */ error) => void (opaque.hasErrorBoundary && base.caught(error)),
    unary: { ...base.unary, ...unary },
    binary: { ...base.binary, ...binary },
  });
}

/** @param {unknown} next @param {unknown} old */
function isSame(next, old) {
  const apart = distance(next, old);
  if (apart !== undefined) return apart === 0;
  if (isNewer(next, old) || isNewer(old, next)) return false;
  // Each read of something out of sight gives a new unknown value, though it has seldom changed.
  const facts = isOpen(next) && isOpen(old) ? factsOf(next) : undefined;
  const isReadAgain = facts?.name === factsOf(old)?.name && !!facts && !facts.isData;
  if (isReadAgain && isSteady(next)) return true;
  if (!opaque.isChangeObserved()) return false;
  return isEqual(next, old, { site: 0, answer: isReadAgain, otherwise: false, isFirm: true });
}

/** @param {RegExp} paths The framework's files. @param {object} [more] Other helpers for them. */
function install(paths, more) {
  /** @type {object | undefined} */
  let helpers;
  shared.helpersFor = ({ path, isPackage }) =>
    isPackage && paths.test(path.replaceAll("\\", "/"))
      ? (helpers ??= createHelpers({ ...shared.helpers, ...more }))
      : shared.helpers;
  replace(Object, "is", (native, receiver, args) =>
    (isOpaque(args[0]) || isOpaque(args[1])) && host.isPackageCalling()
      ? isSame(args[0], args[1])
      : Reflect.apply(native, receiver, args),
  );
}

module.exports = opaque;
