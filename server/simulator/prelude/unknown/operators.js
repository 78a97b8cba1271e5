// Operators that give an unknown result for an unknown operand, and otherwise do what they always do.
// A comparison asks nothing until its result is tested.

const run = require("../language/run.js");
const state = require("./state.js");
const { mayRefuse } = require("./failures.js");
const { follow, rangeOf } = require("./numbers.js");
const { sameText } = require("./results.js");
const {
  askPair,
  isEqual,
  isMissing,
  isOpen,
  isRelated,
  isTruthy,
  likelyOf,
  nameOf,
  opposite,
  picked,
  settled,
} = require("./questions.js");
const { classOf, isPlainData } = require("./objects.js");
const { display, factsOf, isUnknown, rename, sampled, unknown, unknownOf } = require("./value.js");

/** @typedef {(left: any, right: any) => any} Binary */
/** @typedef {import("./value.js").Wish} Wish */

/** A date of today, or an object that has become unknown, as an operand. @param {any} value */
function operand(value) {
  if (typeof value !== "object" || value === null) return settled(value);
  return run.timeOf?.(value) ?? (isUnknown(value) ? unknown(factsOf(value).name, { isData: true }) : value);
}

/** @param {unknown} value */
const instantOf = (value) => (isOpen(value) ? factsOf(value).instant : undefined);

/** @param {Binary} operate @param {Binary} onUnknown @returns {Binary} */
const lift = (operate, onUnknown) => (first, second) => {
  if (
    typeof first !== "function" &&
    typeof second !== "function" &&
    typeof first !== "object" &&
    typeof second !== "object"
  ) {
    return operate(first, second);
  }
  const left = operand(first);
  const right = operand(second);
  return isOpen(left) || isOpen(right) ? onUnknown(left, right) : operate(left, right);
};

/** @param {string} name @param {(wish: Wish) => boolean} test @param {{ value: unknown }} [likely] */
const verdict = (name, test, likely) => unknownOf(name, { isData: true, type: "boolean", test, likely });

/** @param {string} operator @param {Binary} operate @param {(left: unknown, right: unknown, wish: Wish) => boolean} test @returns {Binary} */
const comparison = (operator, operate, test) => (left, right) => {
  const from = instantOf(left);
  const to = instantOf(right);
  if (from !== undefined && to !== undefined) return operate(from, to);
  const likely = follow(operate, [left, right]);
  if (likely?.isFinal) return likely.value;
  return verdict(`${nameOf(left)} ${operator} ${nameOf(right)}`, (wish) => test(left, right, wish), likely);
};

/** @param {unknown} first @param {unknown} second @param {Wish} wish */
function isLooselyEqual(first, second, wish) {
  const a = picked(first, wish);
  const b = picked(second, wish);
  const [value, other] = isOpen(a) ? [a, b] : [b, a];
  // oxlint-disable-next-line eqeqeq
  const operate = (/** @type {unknown} */ left, /** @type {unknown} */ right) => left == right;
  if (!isOpen(value) || value === other) return operate(value, other);
  if (other === undefined || other === null) return isMissing(value, wish);
  if (factsOf(value).type === typeof other) return isEqual(value, other, wish);
  return askPair(value, "==", other, operate, wish, factsOf(value).isLikelyTruthy === false ? false : undefined);
}

/** Identity is known even of an object whose contents are not. @param {string} operator @param {Binary} operate @param {typeof isEqual} test @returns {Binary} */
function equality(operator, operate, test) {
  const compare = comparison(
    operator,
    operate,
    operator[0] === "!" ? (a, b, wish) => !test(a, b, opposite(wish)) : test,
  );
  return (first, second) => {
    if (typeof first !== "function" && typeof second !== "function") return operate(first, second);
    const left = settled(first);
    const right = settled(second);
    return isOpen(left) || isOpen(right) ? compare(left, right) : operate(left, right);
  };
}

/** @param {"<" | "<=" | ">" | ">="} operator @param {Binary} operate */
const relation = (operator, operate) =>
  lift(
    operate,
    comparison(operator, operate, (left, right, wish) => isRelated(left, operator, right, wish)),
  );

/** @param {string} operator @param {Binary} operate @returns {Binary} */
const compute = (operator, operate) => (first, second) => {
  const left = sampled(first, typeof second === "string");
  const right = sampled(second, typeof first === "string");
  if (!isOpen(left) && !isOpen(right)) return operate(left, right);
  const from = instantOf(left);
  const to = instantOf(right);
  if (operator === "-" && from !== undefined && to !== undefined) return from - to;
  const isSwapped = from === undefined && operator === "+";
  const instant = isSwapped ? to : from;
  const shift = isSwapped ? left : right;
  if (instant !== undefined && typeof shift === "number" && (operator === "+" || operator === "-") && run.instantAt) {
    return run.instantAt(operate(instant, shift));
  }
  const likely = follow(operate, [left, right]);
  if (likely?.isFinal) return likely.value;
  const type = likely ? typeof likely.value : undefined;
  const name = `${nameOf(left)} ${operator} ${nameOf(right)}`;
  return sameText([left, operator, right], () =>
    unknownOf(name, {
      isData: true,
      likely,
      type,
      text: operator === "+" ? textOf(left, right) : undefined,
      offset: offsetOf(operator, left, right),
      ...rangeOf(operator, operate, left, right),
    }),
  );
};

/** @param {string} operator @param {unknown} left @param {any} right */
function offsetOf(operator, left, right) {
  if ((operator !== "+" && operator !== "-") || !Number.isInteger(right) || !factsOf(left).isInteger) return undefined;
  const { from, by } = factsOf(left).offset ?? { from: left, by: 0 };
  return { from, by: operator === "+" ? by + right : by - right };
}

/** Keeps the known part of a message, for `looplens run` to show. @param {unknown} left @param {unknown} right */
function textOf(left, right) {
  const isText = (/** @type {unknown} */ part) =>
    typeof part === "string" || (isUnknown(part) && factsOf(part).text !== undefined);
  const show = (/** @type {unknown} */ part) =>
    Object(part) !== part || likelyOf(part)
      ? String(Object(part) === part && !isUnknown(part) ? "[object]" : likelyOf(part)?.value)
      : display(part);
  return isText(left) || isText(right) ? (show(left) + show(right)).slice(0, 500) : undefined;
}

/** @param {string} operator @param {Binary} operate */
const arithmetic = (operator, operate) => lift(operate, compute(operator, operate));

/** @param {string} operator @param {Binary} operate @param {(left: any, right: any) => boolean | undefined} known @returns {Binary} */
const membership = (operator, operate, known) => (first, second) => {
  const left = settled(first);
  const right = settled(second);
  if (!isUnknown(left) && !isUnknown(right)) return operate(left, right);
  mayRefuse(`${operator} on`, [right]);
  const name = `${nameOf(left)} ${operator} ${typeof right === "function" && !isUnknown(right) ? right.name : nameOf(right)}`;
  const answer = () => unknown(name, { isData: true, type: "boolean" });
  // To a witness, a value keeps its class.
  const isKept = operator === "instanceof" && run.settings.isProbing && isUnknown(left);
  return known(left, right) ?? (isKept ? ((factsOf(left).classes ??= {})[name] ??= answer()) : answer());
};

/** @type {Record<string, Binary>} */
const binary = {
  // oxlint-disable-next-line eqeqeq
  "==": equality("==", (a, b) => a == b, isLooselyEqual),
  // oxlint-disable-next-line eqeqeq
  "!=": equality("!=", (a, b) => a != b, isLooselyEqual),
  "===": equality("===", (a, b) => a === b, isEqual),
  "!==": equality("!==", (a, b) => a !== b, isEqual),
  "<": relation("<", (a, b) => a < b),
  "<=": relation("<=", (a, b) => a <= b),
  ">": relation(">", (a, b) => a > b),
  ">=": relation(">=", (a, b) => a >= b),
  "+": arithmetic("+", (a, b) => a + b),
  "-": arithmetic("-", (a, b) => a - b),
  "*": arithmetic("*", (a, b) => a * b),
  "/": arithmetic("/", (a, b) => a / b),
  "%": arithmetic("%", (a, b) => a % b),
  "**": arithmetic("**", (a, b) => a ** b),
  "<<": arithmetic("<<", (a, b) => a << b),
  ">>": arithmetic(">>", (a, b) => a >> b),
  ">>>": arithmetic(">>>", (a, b) => a >>> b),
  "&": arithmetic("&", (a, b) => a & b),
  "|": arithmetic("|", (a, b) => a | b),
  "^": arithmetic("^", (a, b) => a ^ b),
  in: membership(
    "in",
    (a, b) => a in b,
    (key, owner) => (!isUnknown(key) && factsOf(owner).known && key in Object(factsOf(owner).known) ? true : undefined),
  ),
  instanceof: membership(
    "instanceof",
    (a, b) => a instanceof b,
    (value, Type) => {
      if (Object(value) !== value) return false;
      if (factsOf(Type)?.isPlatformClass && isPlainData(value) && !classOf(value)) return false;
      const isRealObject = typeof value === "object" || factsOf(value)?.known === Type?.prototype;
      return isRealObject && !isUnknown(Type) ? value instanceof Type : undefined;
    },
  ),
};

/** @param {(value: any) => unknown} operate @param {(value: unknown) => unknown} onUnknown @returns {(value: unknown) => unknown} */
const liftUnary = (operate, onUnknown) => (given) => {
  if (typeof given !== "function") return operate(given);
  const value = settled(given);
  return isOpen(value) ? onUnknown(value) : operate(value);
};

/** @param {(value: any) => unknown} operate @param {(value: unknown) => unknown} onUnknown @returns {(value: unknown) => unknown} */
const numeric = (operate, onUnknown) => (given) => {
  state.progress += 2;
  if (typeof given === "number") return operate(given);
  const value = operand(given);
  return isOpen(value) ? onUnknown(value) : operate(value);
};

/** @param {unknown} value */
function negate(value) {
  const { exists, name, likely } = factsOf(value);
  if (exists) return false;
  return verdict(`!${name}`, (wish) => !isTruthy(value, opposite(wish)), likely && { value: !likely.value });
}

/** @param {unknown} value */
function typeOf(value) {
  const facts = factsOf(value);
  const { name, type, isLikelyTruthy } = facts;
  return (
    type ??
    (facts.typeName ??= unknown(`typeof ${name}`, {
      isData: true,
      exists: true,
      type: "string",
      typeOf: value,
      isLikelyTruthy,
    }))
  );
}

/** @param {unknown} value @param {string} name */
const named = (value, name) => (rename(value, name), value);

const unary = {
  "!": liftUnary((a) => !a, negate),
  typeof: liftUnary((a) => typeof a, typeOf),
  "-": numeric(
    (a) => -a,
    (a) => binary["*"](a, -1),
  ),
  "+": numeric(
    (a) => +a,
    (a) => binary["-"](a, 0),
  ),
  "~": numeric(
    (a) => ~a,
    (a) => binary["^"](a, -1),
  ),
  "++": numeric(
    (a) => ++a,
    (a) => named(binary["-"](a, -1), `${nameOf(a)} + 1`),
  ),
  "--": numeric(
    (a) => --a,
    (a) => binary["-"](a, 1),
  ),
};

/** @param {string} name @param {unknown} value @param {number} bound */
const isAtMost = (name, value, bound) =>
  verdict(
    name,
    (wish) => isRelated(value, "<=", bound, { ...wish, name }),
    follow((/** @type {number} */ likely) => likely <= bound, [value]),
  );

module.exports = { binary, isAtMost, unary, verdict };
