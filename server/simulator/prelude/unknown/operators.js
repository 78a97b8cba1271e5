// Operators that give an unknown result for an unknown operand, and otherwise do what they always do.

const { derive, display, factsOf, isUnknown } = require("./value.js");

/** @typedef {(left: any, right: any) => unknown} Binary */

/** @param {Binary} operate @param {(left: unknown, right: unknown) => unknown} [onUnknown] @returns {Binary} */
const lift =
  (operate, onUnknown = (left, right) => derive(isUnknown(left) ? left : right)) =>
  (left, right) => {
    const isOpen = (typeof left === "function" && isUnknown(left)) || (typeof right === "function" && isUnknown(right));
    return isOpen ? onUnknown(left, right) : operate(left, right);
  };

/** @param {boolean} isEqual @returns {(left: unknown, right: unknown) => unknown} */
const equality = (isEqual) => (left, right) => {
  const [value, other] = isUnknown(left) ? [left, right] : [right, left];
  const { exists, isLikelyTruthy, types } = factsOf(value);
  if (value === other && !factsOf(value).isData) return isEqual;
  if (exists && (other === undefined || other === null)) return !isEqual;
  if (types && typeof other === "string" && !types.includes(other)) return !isEqual;
  // An unset environment variable equals nothing but `undefined`.
  const isAbsent = other === undefined || other === "undefined";
  return derive(value, { isLikelyTruthy: isLikelyTruthy === false ? isAbsent === isEqual : undefined });
};

/** Keeps the known part of a message, for `looplens run` to show. @param {unknown} left @param {unknown} right */
function concatenate(left, right) {
  const isText = (/** @type {unknown} */ part) =>
    typeof part === "string" || (isUnknown(part) && factsOf(part).text !== undefined);
  const show = (/** @type {unknown} */ part) =>
    isUnknown(part) ? display(part) : Object(part) === part ? "[object]" : String(part);
  const text = isText(left) || isText(right) ? (show(left) + show(right)).slice(0, 500) : undefined;
  return derive(isUnknown(left) ? left : right, { text });
}

/** @type {Record<string, Binary>} */
const binary = {
  // oxlint-disable-next-line eqeqeq
  "==": lift((a, b) => a == b, equality(true)),
  // oxlint-disable-next-line eqeqeq
  "!=": lift((a, b) => a != b, equality(false)),
  "===": lift((a, b) => a === b, equality(true)),
  "!==": lift((a, b) => a !== b, equality(false)),
  "<": lift((a, b) => a < b),
  "<=": lift((a, b) => a <= b),
  ">": lift((a, b) => a > b),
  ">=": lift((a, b) => a >= b),
  "+": lift((a, b) => a + b, concatenate),
  "-": lift((a, b) => a - b),
  "*": lift((a, b) => a * b),
  "/": lift((a, b) => a / b),
  "%": lift((a, b) => a % b),
  "**": lift((a, b) => a ** b),
  "<<": lift((a, b) => a << b),
  ">>": lift((a, b) => a >> b),
  ">>>": lift((a, b) => a >>> b),
  "&": lift((a, b) => a & b),
  "|": lift((a, b) => a | b),
  "^": lift((a, b) => a ^ b),
  in: lift((a, b) => a in b),
  instanceof: lift((a, b) => a instanceof b),
};

/** @param {(value: any) => unknown} operate @param {(value: unknown) => unknown} [onUnknown] @returns {(value: unknown) => unknown} */
const liftUnary =
  (operate, onUnknown = (value) => derive(value)) =>
  (value) => {
    return typeof value === "function" && isUnknown(value) ? onUnknown(value) : operate(value);
  };

/** @param {unknown} value */
function negate(value) {
  const facts = factsOf(value);
  if (facts.exists) return false;
  return derive(value, facts.opposite ? { isLikelyTruthy: facts.opposite.isLikelyTruthy } : { opposite: facts });
}

/** @param {unknown} value */
function typeOf(value) {
  const { exists, isLikelyTruthy } = factsOf(value);
  return derive(value, { isLikelyTruthy, types: exists ? ["object", "function"] : undefined });
}

const unary = {
  "!": liftUnary((a) => !a, negate),
  typeof: liftUnary((a) => typeof a, typeOf),
  "-": liftUnary((a) => -a),
  "+": liftUnary((a) => +a),
  "~": liftUnary((a) => ~a),
  "++": liftUnary((a) => ++a),
  "--": liftUnary((a) => --a),
};

module.exports = { binary, unary };
