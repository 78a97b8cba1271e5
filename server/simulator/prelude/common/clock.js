// Time and chance. Elapsed time comes from the simulation; the date, the time zone and random numbers are unknown.

const host = require("../host.js");
const run = require("../language/run.js");
const { isTooMuchChance, unknownData } = require("../unknown/index.js");

const { floor, imul } = Math;

/** The main run starts on a Monday morning. */
const EPOCH = Date.UTC(2027, 0, 4, 9);
/** A real one starts between these. */
const [EARLIEST, LATEST] = [Date.UTC(2001, 0), Date.UTC(2200, 0)];

const elapsed = () => host.readClock(run.cursor[0]);

/** The time that lies so many milliseconds after the start. The difference of two is known. @param {number} instant */
function instantAt(instant) {
  const range = { least: EARLIEST + instant, most: LATEST + instant, isInteger: instant % 1 === 0 };
  return unknownData("Date.now()", { type: "number", instant, likely: { value: EPOCH + instant }, ...range });
}
run.instantAt = instantAt;

// A package that met an unknown value while loading would be given up.
const now = () => (run.giveUpPackage ? EPOCH + floor(elapsed()) : instantAt(floor(elapsed())));

const NativeDate = Date;
const VirtualDate = /** @type {any} */ (
  /** @param {unknown[]} args */
  function Date(...args) {
    return require("./dates.js").create(args, new.target);
  }
);
VirtualDate.prototype = NativeDate.prototype;
NativeDate.prototype.constructor = VirtualDate;
for (const [name, value] of Object.entries({ now, parse: NativeDate.parse, UTC: NativeDate.UTC })) {
  Object.defineProperty(VirtualDate, name, { value, writable: true, configurable: true });
}
globalThis.Date = VirtualDate;

let calls = 0;

/** The next of the main run's random numbers. */
function likelyRandom() {
  let bits = imul(++calls, 0x9e3779b9);
  bits = imul(bits ^ (bits >>> 16), 0x21f0aaad);
  bits = imul(bits ^ (bits >>> 15), 0x735a2d97);
  return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
}

Math.random = function random() {
  const value = likelyRandom();
  if (run.giveUpPackage || isTooMuchChance("Math.random()")) return value;
  return unknownData("Math.random()", { type: "number", likely: { value }, least: 0, most: 1 - 2 ** -53 });
};

for (const reader of [now, Math.random]) run.selfContained.add(reader);

module.exports = { EPOCH, NativeDate, elapsed, instantAt, likelyRandom, now };
