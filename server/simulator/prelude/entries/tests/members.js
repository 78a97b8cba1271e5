// Replaces one member of an object or of a module, as a spy does.

const run = require("../../language/run.js");

/** @param {any} owner @param {PropertyKey} key @returns {PropertyDescriptor | undefined} */
function findMember(owner, key) {
  if (owner === null || run.isUnknown(owner)) return undefined;
  return Reflect.getOwnPropertyDescriptor(owner, key) ?? findMember(Reflect.getPrototypeOf(owner), key);
}

/**
 * @param {any} owner
 * @param {any} key
 * @param {unknown} value
 * @param {"get" | "set"} [access] For one half of an accessor.
 * @returns {() => void} Undoes it.
 */
function replaceMember(owner, key, value, access) {
  if (run.isUnknown(key)) run.unknowns.doubt("value", key);
  const isModule = !run.isUnknown(owner) && owner[Symbol.toStringTag] === "Module";
  if (isModule || run.isUnknown(owner)) {
    const { replaceExport } = require("../../language/modules/linking.js");
    const before = owner[key];
    const put = (/** @type {unknown} */ next) =>
      isModule ? replaceExport(owner, key, next) : Reflect.set(owner, key, next);
    if (access || !put(value)) run.unknowns.doubt("model", `the spy on ${String(key)}`);
    return () => void put(before);
  }
  // Reading it first makes a member that the model had put off.
  if (!access) void owner[key];
  const own = Reflect.getOwnPropertyDescriptor(owner, key);
  const { get, set, enumerable = true } = findMember(owner, key) ?? {};
  const member = access ? { get, set, [access]: value } : { value, writable: true };
  Object.defineProperty(owner, key, { ...member, enumerable, configurable: own?.configurable ?? true });
  return () => void (own ? Reflect.defineProperty(owner, key, own) : Reflect.deleteProperty(owner, key));
}

module.exports = { findMember, replaceMember };
