// The API models' use of unknown values. Most programs need none, so nothing is loaded until one does.

const run = require("../language/run.js");

/** @typedef {import("./value.js").Traits} Traits */

const values = () => require("./value.js");

/** @param {string} name @param {Traits} [traits] @returns {any} */
const unknown = (name, traits) => values().unknown(name, traits);

/**
 * Unknown data, which is surely no promise.
 * @param {unknown} source A name, or the unknown value that the data comes from.
 * @param {Traits} [traits]
 */
const unknownData = (source, traits) =>
  typeof source === "string" ? unknown(source, { isData: true, ...traits }) : values().derive(source, traits);

/** @type {typeof import("./value.js").doubt} */
const doubt = (kind, value) => values().doubt(kind, value);

module.exports = {
  doubt,
  unknown,
  unknownData,
  /** Unknown data that is surely an object. @param {unknown} source */
  unknownObject: (source) => unknownData(source, { exists: true }),
  /** @type {typeof import("./handover.js").handOver} */
  handOver: (receiver, args, kind) => require("./handover.js").handOver(receiver, args, kind),
  /** An option as a boolean. An unknown one costs certainty. @param {unknown} value */
  toFlag(value) {
    if (run.isUnknown(value)) doubt("value", value);
    return !!value;
  },
};
