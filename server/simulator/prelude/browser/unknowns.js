// The browser models' use of unknown values. Most pages need none, so nothing is loaded until one does.

const values = () => require("../unknown/value.js");

module.exports = {
  /** @param {string} name @param {import("../unknown/value.js").Traits} [traits] @returns {any} */
  unknown: (name, traits) => values().unknown(name, traits),
  /** Unknown data, which is surely no promise. @param {string} name @param {boolean} [guess] @returns {any} */
  unknownData: (name, guess) => values().unknown(name, { plain: true, guess }),
  /** @type {typeof import("../unknown/value.js").steer} */
  steer: (kind, value) => values().steer(kind, value),
  /** @type {typeof import("../unknown/handover.js").handOver} */
  handOver: (receiver, args, kind) => require("../unknown/handover.js").handOver(receiver, args, kind),
};
