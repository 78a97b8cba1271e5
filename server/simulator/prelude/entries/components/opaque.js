// A framework only carries the program's values around. Its tests of them (is it a ref, an object, an element?) would
// each be a choice, so to its code an unknown value is a falsy primitive of no type. It may ask one question: whether
// a value has changed.

const host = require("../../host.js");
const run = require("../../language/run.js");
const { shared } = require("../../language/modules/registry.js");
const { kept } = require("../../unknown/branches.js");
const { replace } = require("../../unknown/builtins/wrap.js");
const { isEqual, isOpen } = require("../../unknown/questions.js");
const { isNextCount, mayBeObject } = require("./earlier.js");

const opaque = {
  /** How often the framework has met a value that may be an object, into which it would have looked. */
  glances: 0,
  /** Whether a log could depend on a change being noticed. */
  isChangeObserved: () => true,
  install,
};

/** While a package loads, the unknown values that it meets are the platform's. @param {unknown} value */
const isOpaque = (value) => typeof value === "function" && !run.giveUpPackage && isOpen(value);

/** @param {any} base */
function createHelpers(base) {
  /** @param {string} name @param {boolean} goesRight */
  const logical =
    (name, goesRight) => (/** @type {number} */ site, /** @type {number} */ code, /** @type {unknown} */ value) => {
      if (!isOpaque(value)) return base[name](site, code, value);
      kept[0] = value;
      return goesRight;
    };
  /** @param {string} operator @param {boolean} ifSame */
  const equality = (operator, ifSame) => (/** @type {unknown} */ left, /** @type {unknown} */ right) =>
    isOpaque(left) || isOpaque(right) ? (left === right) === ifSame : base.binary[operator](left, right);
  /** @type {Record<string, (...args: any[]) => unknown>} */
  const branches = {
    test: (site, code, value) => base.test(site, code, !isOpaque(value) && value),
    again: (site, code, value) => base.again(site, code, !isOpaque(value) && value),
    and: logical("and", false),
    or: logical("or", true),
    orElse: logical("orElse", false),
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
    "!": (value) => isOpaque(value) || base.unary["!"](value),
    typeof(value) {
      if (!isOpaque(value)) return base.unary.typeof(value);
      if (mayBeObject(value)) opaque.glances++;
      return "unknown";
    },
  };
  const comparisons = ["==", "===", "!=", "!=="].map((operator) => [operator, equality(operator, operator[0] === "=")]);
  return Object.freeze({
    ...base,
    ...branches,
    unary: { ...base.unary, ...unary },
    binary: { ...base.binary, ...Object.fromEntries(comparisons) },
  });
}

/** @param {unknown} next @param {unknown} old */
function isSame(next, old) {
  if (next === old) return true;
  if (isNextCount(next, old) || !opaque.isChangeObserved()) return false;
  return isEqual(next, old, { site: 0, answer: false, otherwise: false, isFirm: true });
}

/** @param {RegExp} paths The framework's files. */
function install(paths) {
  /** @type {object | undefined} */
  let helpers;
  shared.helpersFor = ({ path, isPackage }) =>
    isPackage && paths.test(path.replaceAll("\\", "/")) ? (helpers ??= createHelpers(shared.helpers)) : shared.helpers;
  replace(Object, "is", (native, receiver, args) =>
    (isOpaque(args[0]) || isOpaque(args[1])) && host.isPackageCalling()
      ? isSame(args[0], args[1])
      : Reflect.apply(native, receiver, args),
  );
}

module.exports = opaque;
