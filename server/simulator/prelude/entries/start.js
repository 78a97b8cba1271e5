// The hooks that the simulator calls (`Driver` in `../run.rs`).

const host = require("../host.js");
const run = require("../language/run.js");
const scheduling = require("../language/scheduling.js");
const globals = require("../language/globals.js");
const { createHelpers } = require("./helpers.js");
require("../common/clock.js");
require("../language/v8.js");

const { parse } = JSON;

/**
 * @param {string} settings
 * @param {string} description
 */
function start(settings, description) {
  run.settings = parse(settings);
  /** @type {import("../language/modules/registry.js").Description} */
  const entry = parse(description);
  run.entryPath = entry.path;
  run.isEntryModule = entry.form === "Module";
  const helpers = createHelpers();
  if (entry.isLowered) require("../language/async-iteration.js");
  globals.declare(entry.freeNames, false);
  if (entry.links.exports.length > 0 || entry.freeNames.some(({ name }) => name === "module" || name === "exports")) {
    host.leaveOpen();
  }
  try {
    if (entry.form === "Script") {
      host.defineHelpers(helpers);
      host.evaluateModule(0);
    } else {
      require("../language/modules/registry.js").runEntry(entry, helpers);
    }
  } catch (error) {
    run.runtime.report(error);
  }
}

module.exports = {
  cursor: run.cursor,
  start,
  run: scheduling.runTicket,
  /** @type {import("../language/run.js").Runtime["rejected"]} */
  rejected: (promise, reason, isHandled) => run.runtime.rejected(promise, reason, isHandled),
  reportRejections: () => run.runtime.reportRejections(),
  idle: () => run.runtime.idle(),
  finish: () => run.runtime.finish(),
  /** @param {number} site */
  isOffered: (site) => require("./functions.js").isOffered(site),
  /** @param {number} site */
  prepareAlone: (site) => require("./functions.js").prepare(site),
  /** @param {number} site @param {string[]} parameters */
  callAlone: (site, parameters) => require("./functions.js").call(site, parameters),
};
