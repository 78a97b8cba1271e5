// Loads a page: its markup, its scripts in their order, and the events that follow.

const host = require("../../host.js");
const run = require("../../language/run.js");
const registry = require("../../language/modules/registry.js");
const { task } = require("../../language/scheduling.js");
const life = require("../../browser/page.js");
const { loadsScript } = require("../../unknown/index.js");
const { parse, waits } = require("./markup.js");
const scripts = require("./scripts.js");

/** @typedef {import("./scripts.js").Script} Script */
/** @typedef {import("../../language/modules/registry.js").Description} Description */
/** A script to run, or a task to wait for. @typedef {Script | [api: string, source: "page" | "io"] | "async scripts"} Step */

const MOST_BYTES_IN_SETUP = 20_000;

/** @type {Generator<Step> | undefined} */
let steps;
/** The step at which `load` stopped. @type {IteratorResult<Step> | undefined} */
let ahead;
/** How many async scripts and images have yet to arrive, and whether `load` waits for only those. */
let fetching = 0;
let isHeldUp = false;
const progress = { isLoading: false, turns: 0 };

/** @param {Script} script @returns {Step} */
const waitFor = ({ isFetched }) => ["<script>", isFetched || waits.forStyles ? "io" : "page"];

/** @param {import("./scripts.js").Page} page @returns {Generator<Step>} */
function* stepsOf(page) {
  /** @type {Script[]} */
  const deferred = [];
  /** @type {string[]} */
  const remote = [];
  for (const item of parse(page.html)) {
    const script = scripts.scriptOf(page, item);
    if (!script) continue;
    if (script.timing === "deferred") deferred.push(script);
    else if (script.timing === "async" && script.id === undefined && !scripts.hasListeners(script))
      remote.push(script.name);
    else if (script.timing === "async") yield script;
    else {
      if (scripts.hasRunAny()) host.checkpoint();
      if (script.isFetched || waits.forStyles) yield waitFor(script);
      yield script;
      // The parser may pause after any script.
      yield ["parser", "page"];
    }
    // It can do nothing that it could not do later, so it needs no task of its own.
    if (remote.length > 0) run.admitGlobals();
  }
  if (scripts.hasRunAny()) host.checkpoint();
  life.advance("interactive");
  for (const script of deferred) {
    yield waitFor(script);
    yield script;
  }
  remote.forEach(loadsScript);
  yield ["DOMContentLoaded", "page"];
  life.announceContent();
  yield "async scripts";
  yield ["load", waits.forResources || remote.length > 0 ? "io" : "page"];
  life.announceLoad();
}

/** @param {string} api @param {"page" | "io"} source @param {() => void} callback */
function later(api, source, callback) {
  const resume = () => {
    progress.turns++;
    callback();
  };
  task(api, source, resume, { site: 0 });
}

/** Keeps `load` back until the result is called. */
function holdLoad() {
  fetching++;
  return () => void (--fetching === 0 && isHeldUp && proceed());
}

/** @param {Script} script */
function fetchAsync(script) {
  const release = holdLoad();
  later("<script async>", "io", () => {
    scripts.execute(script);
    release();
  });
}

/** Until some code has run, no task can tell a wait from none. */
const isAlone = () => !scripts.hasRunAny() && fetching === 0;

const next = () => /** @type {Generator<Step>} */ (steps).next();

function proceed() {
  const first = ahead ?? next();
  ahead = undefined;
  for (let { done, value: step } = first; !done; { done, value: step } = next()) {
    if (step === "async scripts") {
      if ((isHeldUp = fetching > 0)) return;
    } else if (Array.isArray(step)) {
      if (!isAlone()) return later(step[0], step[1], proceed);
    } else if (step.timing === "async") fetchAsync(step);
    else scripts.execute(step);
  }
  progress.isLoading = false;
}

/** @param {import("./scripts.js").Page} page */
function begin(page) {
  life.becomeKnown();
  life.hooks.holdLoad = holdLoad;
  /** @type {Set<string> | undefined} */
  let globals;
  // Before an entry, any function of the page may have run.
  if (!run.settings.hasEntry)
    require("../../browser/runtime.js").page.defines = (name) => (globals ??= globalsOf(page)).has(name);
  scripts.begin(page);
  steps = stepsOf(page);
  progress.isLoading = true;
}

/** The local files that the page's scripts name. @param {import("./scripts.js").Page} page @returns {Description[]} */
function filesOf({ id, html }) {
  return host.parseHtml(html, undefined).flatMap((row) => {
    const attributes = new Map(row[1] === "element" && row[2] === "script" ? row[3] : []);
    const source = attributes.get("src");
    const found = source ? host.findScript(id, source, attributes.get("type") === "module") : undefined;
    return found === undefined ? [] : [JSON.parse(host.describeModule(found))];
  });
}

/** Whether running the page's other scripts before each entry would cost too much. @param {import("./scripts.js").Page} page */
const isTooLarge = (page) =>
  filesOf(page).reduce((sum, file) => sum + (file.id === 0 ? 0 : file.size), 0) > MOST_BYTES_IN_SETUP;

/** @param {import("./scripts.js").Page} page */
function globalsOf(page) {
  const inline = page.scripts
    .filter(({ id }) => host.loadScript(id))
    .map(({ id }) => JSON.parse(host.describeModule(id)));
  return new Set([...filesOf(page), ...inline].flatMap((file) => file.defines));
}

/**
 * Does what outlives an edit of the open file: the parsing up to the first script, and if that is the file, its imports.
 * @param {Description} file
 * @param {object} helpers
 */
function load(file, helpers) {
  registry.begin(file, helpers);
  if (!file.page || file.page.isOpen) return;
  begin(file.page);
  for (ahead = next(); !ahead.done; ahead = next()) {
    const step = ahead.value;
    if (Array.isArray(step) && step[0] !== "DOMContentLoaded") continue;
    if (typeof step === "string" || Array.isArray(step)) return;
    if (step.id === undefined) scripts.execute(step);
    else
      return void (
        step.id === 0 &&
        step.timing !== "async" &&
        file.form !== "Script" &&
        registry.loadFirst(file, helpers)
      );
  }
}

/** @param {Description} file */
function start(file) {
  registry.modules[0].description = file;
  if (!steps && file.page) begin(file.page);
  proceed();
}

module.exports = { isTooLarge, load, progress, start };
