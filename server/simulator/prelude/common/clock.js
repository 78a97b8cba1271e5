// Time and chance, which come from the simulation and never from the machine.

const host = require("../host.js");
const run = require("../language/run.js");

const { construct } = Reflect;
const { floor, imul } = Math;
const NativeDate = Date;

// A Monday morning, and for the replay that shows what depends on the date, a Saturday night years later.
const EPOCH = Date.UTC(2027, 0, 4, 9);
const OTHER_EPOCH = Date.UTC(2041, 6, 20, 22, 47, 31, 737);

const epoch = () => (run.settings.otherClock ? OTHER_EPOCH : EPOCH);
const elapsed = () => host.readClock(run.cursor[0]);
const now = () => epoch() + floor(elapsed());

const VirtualDate = /** @type {any} */ (
  /** @param {unknown[]} args */
  function Date(...args) {
    if (!new.target) return new NativeDate(now()).toString();
    if (args.length > 0 && run.isUnknown(args[0])) return require("../unknown/value.js").derive(args[0]);
    return construct(NativeDate, args.length > 0 ? args : [now()], new.target);
  }
);
VirtualDate.prototype = NativeDate.prototype;
NativeDate.prototype.constructor = VirtualDate;
for (const [name, value] of Object.entries({ now, parse: NativeDate.parse, UTC: NativeDate.UTC })) {
  Object.defineProperty(VirtualDate, name, { value, writable: true, configurable: true });
}
globalThis.Date = VirtualDate;

/** Lucks 1 to 4 begin with extreme values, to reach rare branches. They relent, so that retry loops end. */
const EXTREME_CALLS = 64;
/** With this luck, the values are unknown. */
const UNKNOWN_LUCK = 11;
let calls = 0;

Math.random = function random() {
  const { luck } = run.settings;
  if (calls++ === 0) host.noteRandom(run.cursor[0]);
  if (luck === UNKNOWN_LUCK) return require("../unknown/value.js").unknown("Math.random()", { isData: true });
  let bits = imul(calls + luck * 0x10001, 0x9e3779b9);
  bits = imul(bits ^ (bits >>> 16), 0x21f0aaad);
  bits = imul(bits ^ (bits >>> 15), 0x735a2d97);
  const value = ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
  if (luck === 0 || luck > 4 || calls > EXTREME_CALLS) return value;
  const isLow = luck <= 2 ? luck === 1 : (calls + luck) % 2 === 0;
  return isLow ? value / 1e6 : 1 - (value + 1) / 1e6;
};

module.exports = { elapsed, epoch };
