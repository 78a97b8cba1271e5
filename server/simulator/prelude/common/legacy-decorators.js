// The helpers that TypeScript's experimental decorators are compiled to.

const run = require("../language/run.js");

/**
 * A framework's decorator mostly registers its target, to call it from some later task. It may also wrap a method.
 * @param {unknown} decorator
 * @param {PropertyKey | undefined} key
 * @param {any} current A class, or a member's descriptor.
 */
function applyUnknown(decorator, key, current) {
  const { handOver, isLoud } = require("../unknown/index.js");
  const method = key === undefined ? undefined : current?.value;
  handOver("a decorator", [key === undefined ? current : method], "listener");
  if (typeof method !== "function" || !isLoud(method)) return current;
  /** @this {unknown} @param {unknown[]} args */
  function value(...args) {
    // Asked for its summary, it passes the question on.
    if (run.cursor[2]) return Reflect.apply(method, this, args);
    // A method that is run as an entry is numbered within its own body.
    if (run.cursor[0] !== 0) require("../unknown/index.js").doubt("callback", decorator);
    return Reflect.apply(method, this, args);
  }
  return { ...current, value };
}

/**
 * @param {Function[]} decorators
 * @param {any} target A class, or the owner of a member.
 * @param {PropertyKey} [key]
 * @param {PropertyDescriptor | null} [descriptor] Null asks for the member's own.
 */
function decorate(decorators, target, key, descriptor) {
  let current =
    key === undefined ? target : descriptor === null ? Object.getOwnPropertyDescriptor(target, key) : descriptor;
  for (const decorator of decorators.toReversed()) {
    if (run.isUnknown(decorator)) current = applyUnknown(decorator, key, current);
    else current = (key === undefined ? decorator(current) : decorator(target, key, current)) || current;
  }
  if (key !== undefined && current) Object.defineProperty(target, key, current);
  return current;
}

module.exports = {
  applyUnknown,
  decorate,
  /** @param {string} key @param {unknown} value */
  decorateMetadata: (key, value) => Reflect.get(Reflect, "metadata")?.(key, value) ?? (() => {}),
  /** @param {number} index @param {Function} decorator @returns {(target: unknown, key: unknown) => void} */
  decorateParam: (index, decorator) => (target, key) =>
    void (run.isUnknown(decorator) || decorator(target, key, index)),
};
