// `Date` objects. Each is real, and holds the main run's time. What depends on the day or on the time
// zone comes out of it as an unknown value.

const host = require("../host.js");
const run = require("../language/run.js");
const { doubt, instantOf, likelyOf, unknownData } = require("../unknown/index.js");
const { EPOCH, NativeDate, instantAt, now } = require("./clock.js");

/**
 * @typedef {object} Origin
 * @property {"today" | "near" | "local" | "fixed"} kind Made from the clock, then changed; or from local parts, or a fixed time.
 * @property {Map<string, unknown>} parts What has been read from it, so that a path reads the same again.
 */

const { apply, construct } = Reflect;
const { getTime } = NativeDate.prototype;
/** @type {Record<string, [number, number]>} */
const RANGES = {
  Month: [0, 11],
  Date: [1, 31],
  Day: [0, 6],
  Hours: [0, 23],
  Minutes: [0, 59],
  Seconds: [0, 59],
  Milliseconds: [0, 999],
};

/** How far a local time can lie from the same reading of a clock in UTC. */
const ZONES = [-16, 16].map((hours) => hours * 3_600_000);

/** @type {WeakMap<object, Origin>} */
const origins = new WeakMap();

/** @param {Origin["kind"]} kind @param {string} method */
function isOpen(kind, method) {
  if (kind === "today" || kind === "near" || method === "getTimezoneOffset" || /^to(Time)?String$/.test(method))
    return true;
  const isUniversal = /UTC|ISO|JSON|GMT/.test(method);
  if (/^(getTime|valueOf)$/.test(method)) return kind === "local";
  if (/^get(Milli)?[sS]econds$/.test(method)) return false;
  return isUniversal === (kind === "local");
}

/** @param {Date} date @param {Origin} origin @param {string} method @param {unknown} value */
function partOf(date, { kind, parts }, method, value) {
  if (kind === "today" && /^(getTime|valueOf)$/.test(method)) return instantAt(apply(getTime, date, []) - EPOCH);
  const isLocalTime = kind === "local" && /^(getTime|valueOf)$/.test(method);
  const [least, most] = isLocalTime
    ? ZONES.map((offset) => Number(value) + offset)
    : (RANGES[method.replace(/^get(UTC)?/, "")] ?? []);
  const range = typeof value === "number" ? { least: least ?? -Infinity, most, isInteger: true } : { exists: true };
  if (!parts.has(method))
    parts.set(method, unknownData(`${method}()`, { type: typeof value, likely: { value }, ...range }));
  return parts.get(method);
}

for (const method of Object.getOwnPropertyNames(NativeDate.prototype).filter((name) =>
  /^(get|set|to(?!Locale)|valueOf)/.test(name),
)) {
  const native = Reflect.get(NativeDate.prototype, method);
  /** @param {Function} _native @param {Date} date @param {unknown[]} args */
  const call = (_native, date, args) => {
    const origin = origins.get(date);
    if (!origin || isConverting || !host.isProgramCalling()) return apply(native, date, args);
    if (!method.startsWith("set")) {
      const value = convert(() => apply(native, date, args));
      const isValid = value === value && value !== null;
      return isValid && isOpen(origin.kind, method) ? partOf(date, origin, method, value) : value;
    }
    origin.parts.clear();
    const mixesZones = /UTC|setTime/.test(method) === (origin.kind === "local") && !/Seconds|Milli/.test(method);
    if (origin.kind === "today" || mixesZones || args.some(run.isUnknown)) origin.kind = "near";
    const time = apply(native, date, args.map(likely));
    return origin.kind === "fixed" || time !== time ? time : partOf(date, origin, "getTime", time);
  };
  const wrapper = new Proxy(native, { apply: call });
  run.unwrapped.set(wrapper, native);
  Reflect.set(NativeDate.prototype, method, wrapper);
}

/** @param {unknown} value */
const likely = (value) => (run.isUnknown(value) ? (likelyOf(value)?.value ?? 1) : value);

/** Set while the engine turns a date into a primitive, which cannot be unknown. */
let isConverting = false;

/** @template T @param {() => T} step */
function convert(step) {
  isConverting = true;
  try {
    return step();
  } finally {
    isConverting = false;
  }
}

const toPrimitive = NativeDate.prototype[Symbol.toPrimitive];
Object.defineProperty(NativeDate.prototype, Symbol.toPrimitive, {
  value: new Proxy(toPrimitive, {
    apply(native, date, args) {
      const kind = origins.get(date)?.kind ?? "fixed";
      if ((kind === "local" ? args[0] === "number" : kind !== "fixed") && host.isProgramCalling()) {
        // Guarded operators take a date as an unknown number.
        host.needGuards();
        doubt("chance", "the date");
      }
      return convert(() => apply(native, date, args));
    },
  }),
});

run.timeOf = (date) => {
  const origin = origins.get(date);
  const time = origin && origin.kind !== "fixed" ? apply(getTime, date, []) : NaN;
  return origin && time === time ? partOf(/** @type {Date} */ (date), origin, "getTime", time) : undefined;
};

/** @param {unknown[]} args @returns {Origin["kind"]} */
function kindOf(args) {
  const [first] = args;
  if (args.length > 1) return args.some(run.isUnknown) ? "near" : "local";
  if (run.isUnknown(first)) return instantOf(first) === undefined ? "near" : "today";
  if (typeof first === "string")
    return /^\d{4}(-\d\d){0,2}$|(Z|GMT|UTC|[+-]\d\d:?\d\d)$/.test(first) ? "fixed" : "local";
  return origins.get(Object(first))?.kind ?? "fixed";
}

/** @param {unknown[]} given @param {Function | undefined} Type Undefined for a call without `new`. */
function create(given, Type) {
  const args = given.length === 0 || !Type ? [now()] : given;
  const source = args.find((arg) => run.isUnknown(arg) && !likelyOf(arg));
  if (source) return unknownData(source, { exists: true });
  const date = convert(() => construct(NativeDate, args.map(likely), Type ?? NativeDate));
  const origin = { kind: kindOf(args), parts: new Map() };
  if (!run.giveUpPackage) origins.set(date, origin);
  return Type
    ? date
    : partOf(
        date,
        origin,
        "toString",
        convert(() => date.toString()),
      );
}

module.exports = { create };
