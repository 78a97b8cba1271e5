// The hooks that the simulator calls (`../../driver/`).

const host = require("../host.js");
const run = require("../language/run.js");
const scheduling = require("../language/scheduling.js");

const { parse } = JSON;

/** @type {import("../language/modules/registry.js").Description} */
let file;
/** What `file` was read from. Most edits leave it as it is. */
let described = "";
/** @type {object} */
let helpers;
let isWithoutPage = false;

/** Runs the file's leading imports. @param {string} settings @param {string} description */
function load(settings, description) {
  Object.assign(run.settings, parse(settings));
  if (run.settings.timeline) run.remarks = require("../language/remarks.js");
  file = parse((described = description));
  Object.assign(run, { entryPath: file.path, isSettingUp: run.settings.hasEntry, handling: { ...file.handling } });
  helpers = require("./helpers.js").createHelpers();
  if (run.settings.runner) tests().install();
  require("./free-names.js").prepare(file.globals);
  const setUp = run.settings.runner ? require("./tests/setup-files.js") : undefined;
  isWithoutPage = run.settings.hasEntry && !!file.page && !file.page.isOpen && pages().isTooLarge(file.page);
  if (isWithoutPage) file.page = null;
  if (file.page) pages().load(file, helpers);
  else if (file.form === "Script") host.defineHelpers(helpers);
  else require("../language/modules/registry.js").loadFirst(file, helpers, setUp);
  if (file.component || file.hasJsx) require("./components/index.js").load(file);
}

/**
 * Runs the file itself, which may have been edited since its imports were loaded.
 * @param {string} description
 * @param {number} siteCount
 * @param {number} longWork
 */
function start(description, siteCount, longWork) {
  if (description !== described) file = parse(description);
  if (isWithoutPage) file.page = null;
  require("./helpers.js").setSiteCount(siteCount);
  run.cursor[3] = longWork;
  if (longWork > 0 && !run.settings.hasEntry) require("../unknown/builtins/bulk.js").watchAll();
  run.hasLoosePrinters = file.hasLoosePrinters;
  if (file.isLowered) require("../language/async-iteration.js");
  const isWrapped = file.form === "Module" ? !run.settings.isModule || run.runtime.isBundled : file.form === "CommonJs";
  if (!file.page) run.declare(file.freeNames, false, isWrapped);
  if (file.links.exports.length > 0 || file.freeNames.some(({ name }) => name === "module" || name === "exports")) {
    host.leaveOpen();
  }
  try {
    runFile();
  } catch (error) {
    if (run.settings.runner) tests().failFile(error);
    else run.runtime.report(error);
  }
}

function runFile() {
  if (file.component) return require("./components/index.js").mount(file, helpers);
  if (file.page) return pages().start(file);
  if (file.form === "Script") host.evaluateModule(0);
  else require("../language/modules/registry.js").runFirst(file);
  if (file.form !== "Module") run.afterTopLevel?.();
}

const pages = () => require("./pages/index.js");
const tests = () => require("./tests/index.js");
const functions = () => require("./functions.js");

/**
 * Loads what every run needs. A snapshot is taken afterwards.
 * @param {"browser" | "node"} runtime
 * @param {boolean} guarded
 * @param {boolean} isProbing
 */
function boot(runtime, guarded, isProbing) {
  Object.assign(run, { unknowns: require("../unknown/index.js") }).settings.guarded = guarded;
  require("../language/globals.js");
  require("../language/v8.js");
  require("../common/clock.js");
  require("../common/locale.js");
  run.runtime = runtime === "node" ? require("../node/runtime.js") : require("../browser/runtime.js");
  require("./free-names.js");
  require("./helpers.js");
  require("../language/format.js");
  require("../language/modules/esm.js");
  require("../common/globals.js");
  if (guarded) {
    require("../unknown/guards.js");
    require("../common/dates.js");
    require("../language/sort.js");
    functions();
  }
  if (isProbing) {
    require("../unknown/progress.js");
    require("../unknown/samples.js");
    require("./collaborators.js");
  }
  return {
    cursor: run.cursor,
    load,
    start,
    run: scheduling.runTicket,
    /** @param {boolean} isMicrotask @param {boolean} isTick */
    beginJob: (isMicrotask, isTick) => require("../unknown/guards.js").beginJob(isMicrotask, isTick),
    /** @type {import("../language/run.js").Runtime["rejected"]} */
    rejected(promise, reason, isHandled) {
      if (!isHandled) run.remarks?.noteError("rejects", reason);
      run.runtime.rejected(promise, reason, isHandled);
    },
    reportRejections: () => run.runtime.reportRejections(),
    idle: () => run.runtime.idle(),
    finish() {
      run.runtime.finish();
      if (guarded && run.runtime.isBundled && !run.settings.hasEntry && !run.settings.hasReact && run.triggers.size > 0)
        require("./events/index.js").noteListeners();
    },
    isTopLevelPending: () => run.isEntryPending || (!!file.page && pages().progress.isLoading),
    ...(guarded && functions().hooks),
    beginEntry() {
      functions().hooks.beginEntry();
      if (run.settings.runner) tests().beginEntry();
    },
  };
}

module.exports = { boot };
