// What a child that really runs gets from its parent. Vue's compiler would declare its props and events before its setup.
// Here they are known only during it, so Vue is told of those that the tag passes, and the defaults are filled in here.

const run = require("../../../language/run.js");
const { isUnknown, unknown } = require("../../../unknown/value.js");
const state = require("../../../unknown/state.js");
const { handOver } = require("../../../unknown/out-of-sight.js");
const { asPackage, given, wordsOf } = require("../outside.js");
const mounted = require("./mounted.js");

/** @param {any} declared A list of names, or an object. @returns {Record<string, any>} */
function byName(declared) {
  const pairs = Array.isArray(declared) ? declared.map((name) => [name, {}]) : Object.entries(declared);
  return Object.fromEntries(pairs.map(([name, spec]) => [mounted.Vue.camelize(name), spec]));
}

/** @param {any} spec @returns {unknown[]} */
const typesOf = (spec) => [typeof spec === "function" || Array.isArray(spec) ? spec : spec?.type].flat();

/**
 * @param {string} tag
 * @param {string} script
 * @param {{ props: Record<string, any>, emit: Function, expose: (members?: unknown) => void }} real What Vue gives its setup.
 */
function createParent(tag, script, real) {
  /** Undefined where they are only declared by a type. @type {Record<string, any> | undefined} */
  let specs;
  /** @type {Record<string, any>} */
  let defaults = {};
  /** @type {string[]} */
  let events = [];
  /** @type {Map<string, unknown>} */
  const absent = new Map();
  const emit = asPackage(real.emit);

  /** @param {string} key */
  function valueIfAbsent(key) {
    const spec = specs?.[key];
    if (specs && !spec) return undefined;
    const holder = specs ? spec : key in defaults ? { default: defaults[key] } : undefined;
    if (!holder || (!specs && typeof holder.default === "function")) {
      handOver(tag, [holder?.default]);
      return unknown(key);
    }
    const isFactory = typeof holder.default === "function" && spec.type !== Function;
    if (isFactory) return holder.default(props);
    return "default" in holder
      ? holder.default
      : typesOf(spec).includes(Boolean) && !(key in real.props)
        ? false
        : undefined;
  }

  /** @param {string} key */
  function read(key) {
    const value = real.props[key];
    if (value === undefined && !absent.has(key)) absent.set(key, valueIfAbsent(key));
    if (value === undefined) return absent.get(key);
    // Vue cannot see an unknown value change.
    if (isUnknown(value)) state.reads++;
    if (value !== "" && value !== key) return value;
    if (!specs) return absent.get(key) ?? absent.set(key, unknown(key, { isData: true })).get(key);
    return typesOf(specs[key]).find((type) => type === Boolean || type === String) === Boolean || value;
  }

  const names = () => Object.keys(specs ?? { ...defaults, ...real.props });
  const traps = {
    get: (/** @type {unknown} */ _, /** @type {any} */ key) =>
      typeof key === "symbol" || /^(__v_|then$)/.test(key) ? real.props[key] : read(key),
    has: (/** @type {unknown} */ _, /** @type {any} */ key) => names().includes(key),
    ownKeys: () => (specs || run.unknowns.doubt("model", `the props of ${tag}`), names()),
    getOwnPropertyDescriptor: () => ({ enumerable: true, configurable: true }),
  };
  const wrapped = Object.entries(traps).map(([name, trap]) => [name, asPackage(trap)]);
  /** @type {any} */
  const props = new Proxy({}, Object.freeze(Object.fromEntries(wrapped)));

  return {
    props: () => props,
    emit,
    /** Through any of these it could reach its listeners. @param {string} name */
    given(name) {
      if (/^\$?(attrs|parent|root|el|getCurrentInstance\(\))$/.test(name)) handOver(tag, [emit]);
      return given(name);
    },
    expose: real.expose,
    /** @param {unknown} declared @param {any} [ifAbsent] */
    declareProps(declared, ifAbsent) {
      if (declared && !isUnknown(declared)) specs = byName(declared);
      defaults = ifAbsent ?? defaults;
    },
    /** @param {unknown} declared */
    declareEmits(declared) {
      const inType = () =>
        wordsOf(
          mounted.Vue.camelize(/defineEmits<([^]*?)>\(\)/.exec(script)?.[1] ?? "").replace(/\[[^\]]*\]|,.*/g, ""),
        );
      events = declared && !isUnknown(declared) ? Object.keys(byName(declared)) : inType();
    },
    /** @param {string} key */
    isProp: (key) => !specs || key in specs,
    /** @param {string} event */
    isDeclared: (event) => events.includes(event) || event.startsWith("update:"),
  };
}

module.exports = { createParent };
