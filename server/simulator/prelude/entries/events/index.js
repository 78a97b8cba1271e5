// The user's events. Nothing behind this file is loaded unless something listens.

const run = require("../../language/run.js");

/** @param {object} target */
const mayHearUser = (target) =>
  require("../../common/event-target.js")
    .typesOf(target)
    .some((type) => require("./kinds.js").KINDS.has(type));

module.exports = {
  /** @type {typeof import("./entry.js").prepareEvent} */
  prepare: (site, forget, lasting) =>
    run.triggers.keys().some(mayHearUser) ? require("./entry.js").prepareEvent(site, forget, lasting) : undefined,
  /** @type {typeof import("./send.js").sendEvent} */
  sendEvent: (element, type) => require("./send.js").sendEvent(element, type),
};
