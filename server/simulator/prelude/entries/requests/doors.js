// Between the project and its framework. The framework works on one concrete request, and so asks no questions.
// The project reads unknown values in its place, and the unknown values that it hands back are swapped for samples.

const host = require("../../host.js");
const { words } = require("../../node/members.js");
const { isObject, isPlainData, lookUp, membersOf } = require("../../unknown/objects.js");
const { nameOf } = require("../../unknown/questions.js");
const { isUnknown, unknown } = require("../../unknown/value.js");

/** @typedef {import("../../unknown/value.js").Traits} Traits */

const { apply, defineProperty } = Reflect;
/** No handler sets it, so it can be told from a real status. */
const SAMPLE_STATUS = 226;

/** By sample. @type {Map<unknown, unknown>} */
const originals = new Map();

/** @param {string} name @param {Traits} [traits] */
const data = (name, traits) => unknown(name, { isData: true, ...traits });

/** @template T @param {unknown} original @param {T} sample */
const standFor = (original, sample) => (originals.set(sample, original), sample);
/** @param {unknown} value */
const restore = (value) => (originals.has(value) ? originals.get(value) : value);

/** @param {unknown} status */
const sampleStatus = (status) => (isUnknown(status) ? standFor(status, SAMPLE_STATUS) : status);
/** @param {unknown} error */
const sampleError = (error) =>
  holdsUnknown(error) || isUnknown(Object(error).message) ? standFor(error, new Error("A failure")) : error;

/** @param {unknown} value @returns {boolean} */
function holdsUnknown(value, depth = 6) {
  if (isUnknown(value)) return true;
  const isData = depth > 0 && isObject(value) && (isPlainData(value) || Error.isError(value));
  return isData && membersOf(Object(value)).some((member) => holdsUnknown(member, depth - 1));
}

/**
 * Puts `around` in front of methods. They still look like the package's own.
 * @param {any} owner
 * @param {string} names
 * @param {(original: any, self: any, args: any[]) => unknown} around
 */
function wrap(owner, names, around) {
  for (const name of words(names)) {
    const original = lookUp(owner, name).found?.value;
    if (typeof original !== "function") continue;
    const isListed = Object.prototype.propertyIsEnumerable.call(owner, name);
    const value = new Proxy(original, { apply: around });
    defineProperty(owner, name, { value, writable: true, configurable: true, enumerable: isListed });
  }
}

/** Changes the arguments of methods. @param {any} owner @param {string} names @param {(args: any[], self: any) => unknown[]} change */
const swapArguments = (owner, names, change) =>
  wrap(owner, names, (original, self, args) => apply(original, self, change(args, self)));

/** @param {any} owner @param {string} key @param {(self: any) => unknown} read @param {(value: unknown, self: any) => void} write */
function accessor(owner, key, read, write) {
  defineProperty(owner, key, {
    get() {
      return read(this);
    },
    set(value) {
      write(value, this);
    },
    configurable: true,
  });
}

/**
 * Makes members unknown to the project, until it stores a value of its own. Packages go on seeing the real ones.
 * @param {any} owner
 * @param {string} label
 * @param {string} names Properties, accessors and methods.
 * @param {(name: string, real: () => any) => unknown} [make]
 */
function hide(owner, label, names, make = (name) => data(name)) {
  /** @type {Map<string, unknown>} */
  const seen = new Map();
  /** @param {string} name @param {() => unknown} real */
  const view = (name, real) => (seen.has(name) || seen.set(name, make(name, real)), seen.get(name));
  for (const key of words(names)) {
    const { found } = lookUp(owner, key);
    const name = `${label}.${key}`;
    if (typeof found?.value === "function" && !isUnknown(found.value)) {
      wrap(owner, key, (original, self, args) => {
        const real = () => apply(original, self, args);
        return host.isPackageCalling() ? real() : view(`${name}(${args.map(nameOf).join(", ")})`, real);
      });
      continue;
    }
    let stored = found?.value;
    const real = (/** @type {unknown} */ self) => (found?.get ? apply(found.get, self, []) : stored);
    /** @param {unknown} value @param {unknown} self */
    const write = (value, self) => {
      if (host.isPackageCalling()) seen.delete(name);
      else seen.set(name, value);
      if (found?.set) apply(found.set, self, [value]);
      else stored = value;
    };
    accessor(owner, key, (self) => (host.isPackageCalling() ? real(self) : view(name, () => real(self))), write);
  }
}

/** Text that is most likely the real one. @param {string} name @param {() => unknown} real */
function likelyText(name, real) {
  const value = real();
  return isUnknown(value) || value === undefined
    ? value
    : data(name, { type: "string", exists: true, likely: { value } });
}

module.exports = {
  accessor,
  data,
  hide,
  holdsUnknown,
  likelyText,
  restore,
  sampleError,
  sampleStatus,
  standFor,
  swapArguments,
  wrap,
};
