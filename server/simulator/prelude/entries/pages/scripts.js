// What a `script` element or an `on…` attribute stands for, and how it runs.

const host = require("../../host.js");
const run = require("../../language/run.js");
const { moduleOf, modules, runFirst, shared } = require("../../language/modules/registry.js");
const { register, runNow } = require("../../language/scheduling.js");
const { Event, fire, typesOf } = require("../../common/event-target.js");
const { itemOf } = require("../../browser/dom/tree.js");
const { RUNNABLE_TYPE } = require("../../browser/dom/scripts.js");
const { hooks } = require("../../browser/page.js");
const unknowns = require("../../unknown/index.js");

/** @typedef {import("../../language/modules/registry.js").Description} Description */
/** @typedef {NonNullable<Description["page"]>} Page */
/**
 * @typedef {object} Script
 * @property {object} element
 * @property {string} name
 * @property {"blocking" | "deferred" | "async"} timing
 * @property {boolean} isModule
 * @property {boolean} isFetched Whether it waits for a file.
 * @property {number | undefined} id Its module, unless it is out of sight.
 * @property {number} site
 */

/** @param {string} text */
const normalize = (text) => text.replace(/\r\n?/g, "\n").trim();

/** The inline code that no node has claimed yet. @type {Map<string, Page["scripts"]>} */
let unclaimed = new Map();
let hasRunAny = false;
let hasRunOthers = false;

/** @param {Page} page */
function begin(page) {
  unclaimed = Map.groupBy(page.scripts, ({ kind, text }) => `${kind} ${normalize(text)}`);
  hooks.compileHandler = compileHandler;
}

/** @param {string} kind @param {string} text */
function claim(kind, text) {
  const inline = unclaimed.get(`${kind} ${normalize(text)}`)?.shift();
  return inline && host.loadScript(inline.id) ? inline : undefined;
}

/** @param {string} code */
function compileHandler(code) {
  const inline = claim("handler", code);
  return inline && require("../../language/modules/registry.js").runBody(moduleOf(inline.id, "a handler"));
}

/** Undefined for a block of data. @param {Page} page @param {import("../../browser/dom/tree.js").Item} item @returns {Script | undefined} */
function scriptOf(page, { node, attributes, children }) {
  const [type, source] = [`${attributes.get("type") ?? ""}`.trim().toLowerCase(), attributes.get("src")];
  const isModule = type === "module";
  if (type === "importmap") require("./import-map.js").add(page.id, children[0]?.data ?? "");
  if (!RUNNABLE_TYPE.test(type) || (!isModule && attributes.has("nomodule"))) return undefined;
  const text = children[0]?.data ?? "";
  if ((source ?? text).trim() === "") return undefined;
  const inline = source === undefined ? claim(isModule ? "module" : "classic", text) : undefined;
  if (source !== undefined) host.needGuards();
  const id = source === undefined ? inline?.id : host.findScript(page.id, source.toWellFormed(), isModule);
  const name = source ?? "an inline script";
  const hasImports = isModule && !!id && !!moduleOf(id, name).description?.links.requests.length;
  const mayWait = isModule || source !== undefined;
  const isDeferred = isModule || (mayWait && attributes.has("defer"));
  const timing = mayWait && attributes.has("async") ? "async" : isDeferred ? "deferred" : "blocking";
  return {
    element: node,
    name,
    timing,
    isModule,
    isFetched: source !== undefined || hasImports,
    id,
    site: inline?.site ?? 0,
  };
}

/** It may add globals, use the program's, and change the page. @param {string} name */
function runOutOfSight(name) {
  host.leaveOpen();
  if (hasRunAny) unknowns.runsModule(unknowns.foreign(name));
  else run.admitGlobals();
}

/** @param {Script} script @param {number} id */
function evaluate({ name, isModule, site }, id) {
  const helpers = /** @type {{ $enter: (site: number) => void }} */ (shared.helpers);
  const module = id === 0 ? modules[0] : moduleOf(id, name);
  const description = /** @type {Description} */ (module.description);
  if (id === 0 || !isModule) run.declare(description.freeNames, false, description.form !== "Script");
  if (site !== 0) helpers.$enter(site);
  if (description.form === "Script") {
    host.defineHelpers(helpers, id);
    host.evaluateModule(id);
  } else if (id === 0) runFirst(description);
  else require("../../language/modules/esm.js").runScript(module);
}

/** Runs it, and tells the listeners of its element how it went. @param {Script} script */
function execute(script) {
  const item = itemOf(script.element);
  const isHeard = hasListeners(script);
  const hasFailed = isHeard && require("../../browser/dom/resources.js").fails(item);
  if (!hasFailed) runWithJobs(script);
  if (isHeard) fire(item.node, new Event(hasFailed ? "error" : "load"));
}

/** @param {Script} script */
const hasListeners = ({ element }) => itemOf(element).attributes.has("src") && typesOf(element).length > 0;

/** @param {Script} script */
function runWithJobs(script) {
  const { element, name, isModule, id, site } = script;
  if (id === undefined) return runOutOfSight(name);
  hasRunAny = true;
  hasRunOthers ||= id !== 0 && site === 0;
  run.cursor[0] = site;
  hooks.script = isModule ? undefined : element;
  runNow("sync", register("<script>", "sync"), () => evaluate(script, id));
  hooks.script = undefined;
}

module.exports = {
  begin,
  execute,
  hasListeners,
  hasRunAny: () => hasRunAny,
  /** Whether code of another file than the open one has run. */
  hasRunOthers: () => hasRunOthers,
  scriptOf,
};
