// The user's events. Nothing behind this file is loaded unless something listens.

const host = require("../../host.js");
const run = require("../../language/run.js");
const { siteOf } = require("../../language/scheduling.js");

/** @param {object} target */
const mayHearUser = (target) =>
  require("../../common/event-target.js")
    .typesOf(target)
    .some((type) => require("./kinds.js").KINDS.has(type));

module.exports = {
  /** The user may yet set off a listener that the program has run by itself. */
  noteListeners() {
    const { listenersOf, typesOf } = require("../../common/event-target.js");
    const { KINDS } = require("./kinds.js");
    for (const target of run.triggers.keys()) {
      const listeners = typesOf(target).flatMap((type) => (KINDS.has(type) ? listenersOf(target, type) : []));
      for (const { callback } of listeners) host.noteHandedOver(siteOf(callback));
    }
  },
  /** @type {typeof import("./entry.js").prepareEvent} */
  prepare: (site, forget, lasting) =>
    run.triggers.keys().some(mayHearUser) ? require("./entry.js").prepareEvent(site, forget, lasting) : undefined,
  /** @type {typeof import("./send.js").sendEvent} */
  sendEvent: (element, type) => require("./send.js").sendEvent(element, type),
};
