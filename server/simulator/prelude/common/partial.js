// What the models of plain data (URLs, buffers, blobs) do with an unknown argument or a rare member.

const run = require("../language/run.js");
const { becomeUnknown, mayRefuse, unknownData } = require("../unknown/index.js");

const { apply, defineProperty } = Reflect;
const INSPECT = Symbol.for("nodejs.util.inspect.custom");

/** @param {unknown[]} values @returns {unknown} */
const findUnknown = (values) => (run.hasUnknowns ? values.find((value) => run.isUnknown(value)) : undefined);

/**
 * Makes the methods of `owner` give an unknown result for an unknown argument.
 * @param {any} owner
 * @param {RegExp} [mutators] The methods that store their arguments, as setters do.
 * @param {(object: any, source: unknown) => void} [spoil]
 */
function tolerateUnknowns(owner, mutators, spoil = becomeUnknown) {
  /** @param {Function} method @param {boolean} isMutator */
  const tolerant = (method, isMutator) =>
    new Proxy(method, {
      apply(_method, receiver, given) {
        const { samples } = run;
        const args = samples ? given.map((arg) => (run.isUnknown(arg) ? samples.operand(arg, true) : arg)) : given;
        const source = findUnknown(args);
        if (source === undefined) return apply(method, receiver, args);
        mayRefuse(`${method.name}() of`, args);
        if (isMutator) spoil(receiver, source);
        return unknownData(source);
      },
    });
  for (const [name, { value, set }] of Object.entries(Object.getOwnPropertyDescriptors(owner))) {
    if (set) defineProperty(owner, name, { set: /** @type {any} */ (tolerant(set, true)) });
    else if (typeof value === "function" && name !== "constructor")
      owner[name] = tolerant(value, !!mutators?.test(name));
  }
}

/**
 * Declares members that exist but are not modelled.
 * @param {object} owner
 * @param {string} label
 * @param {string} names
 * @param {import("../unknown/value.js").Traits} [traits]
 * @param {(value: unknown, name: string) => unknown} [wrap] Adds what little is modelled.
 */
function leaveUnknown(owner, label, names, traits, wrap = (value) => value) {
  for (const name of names.trim().split(/\s+/)) {
    /** @type {unknown} */
    let value;
    const get = () => (value ??= wrap(unknownData(`${label}.${name}`, { exists: true, ...traits }), name));
    defineProperty(owner, name, { get, set: (replacement) => void (value = replacement), configurable: true });
  }
}

/** @param {Record<string, Function>} classes */
function nameClasses(classes) {
  for (const [value, { prototype }] of Object.entries(classes)) {
    defineProperty(prototype, Symbol.toStringTag, { value, configurable: true });
  }
}

module.exports = {
  INSPECT,
  becomeUnknown,
  findUnknown,
  leaveUnknown,
  nameClasses,
  tolerateUnknowns,
};
