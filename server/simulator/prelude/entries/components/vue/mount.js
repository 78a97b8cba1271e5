// Mounts the open file once, and finds the event that leads to one of its functions.

const host = require("../../../host.js");
const run = require("../../../language/run.js");
const { define } = require("../../../language/globals.js");
const { runFirst } = require("../../../language/modules/registry.js");
const { NativePromise } = require("../../../language/promises.js");
const { isUnknown } = require("../../../unknown/value.js");
const { isPlainData } = require("../../../unknown/objects.js");
const { handOver } = require("../../../unknown/out-of-sight.js");
const { doubt } = require("../../../unknown/questions.js");
const { eventEntry, handlersOf, reachOf } = require("../events.js");
const { doubtError, props, wordsOf } = require("../outside.js");
const unseen = require("../unseen.js");
const { context, defineMacros } = require("./api.js");
const { hasChildThatReachesOut, importsComponents } = require("./children.js");
const { begin, root } = require("./component.js");
const mounted = require("./mounted.js");
const { adapt, createSelf, refsOf } = require("./options.js");
const reactions = require("./reactions.js");
const state = require("./state.js");
const template = require("./template.js");

/** @typedef {import("../index.js").Description} Description */

let isStateKnown = true;
let isEvent = false;

/** @param {Description} file */
function load(file) {
  require("../../../browser/dom/document.js");
  require("../../events/send.js");
  makeRenderer();
  state.protect();
  defineMacros();
  template.parse(file.component?.template ?? "");
}

/** Without this hook, Vue would wait for its devtools on a timer. */
function makeRenderer() {
  const before = Object.keys(globalThis);
  define("__VUE_DEVTOOLS_GLOBAL_HOOK__", { emit() {} });
  mounted.Vue.createApp({});
  Reflect.deleteProperty(globalThis, "__VUE_DEVTOOLS_GLOBAL_HOOK__");
  for (const name of Object.keys(globalThis)) if (!before.includes(name)) run.globalsOfPackages.add(name);
}

/** Runs `<script setup>`. Returns the refs that the template can fill, or a promise of them. @param {Description} file */
function runSetup(file) {
  const { promise, resolve } = NativePromise.withResolvers();
  run.afterTopLevel = () => {
    handOver("the component's options", [unseen.defaultExport()]);
    if (file.links.awaits) resolve(refsOf(root));
  };
  const { report } = run.runtime;
  run.runtime.report = (error) => (run.isEntryFailing ? doubtError(error) : report(error));
  runFirst(file);
  if (!file.links.awaits) return refsOf(root);
  doubt("model", "the `<Suspense>` around this component");
  return promise;
}

/** @param {Record<string, any>} options @param {() => unknown} setUp */
function mountApp(options, setUp, awaits = false) {
  const { createApp, h, Suspense } = mounted.Vue;
  const component = {
    ...options,
    setup() {
      begin(root);
      root.self = root.instance.proxy = createSelf(root, () => true);
      const result = setUp();
      if (typeof result === "function" || isUnknown(result) || options.render)
        doubt("model", "the component's own render function");
      return isUnknown(result) ? {} : result;
    },
    render: options.render ?? (() => template.render(root)),
  };
  const app = createApp(awaits ? () => h(Suspense, () => h(component)) : component);
  Object.assign(app.config, { errorHandler: doubtError, warnHandler() {} });
  const { document } = require("../../../browser/dom/document.js");
  app.mount(document.body.appendChild(document.createElement("div")));
}

/** @param {Description} file */
function mount(file) {
  Object.assign(root, file.component);
  mounted.followsChildren = !run.settings.hasEntry && importsComponents(file) && !!template.parse(root.template);
  mounted.hasChildThatReachesOut = () => mounted.followsChildren && hasChildThatReachesOut(file);
  host.leaveOpen();
  if (file.component?.hasSetup) return mountApp({}, () => runSetup(file), file.links.awaits);
  run.afterTopLevel = () => {
    const options = unseen.defaultExport() ?? {};
    if (!isPlainData(options)) return handOver("Vue", [options], "callback", true);
    const { setup } = (root.options = { ...options });
    const isAsync = setup?.[Symbol.toStringTag] === "AsyncFunction";
    mountApp(adapt(options, true), () => setup?.(props(), context(root)), isAsync);
  };
  runFirst(file);
}

/** The handlers that seem to write what a watcher watches. A wrong guess only costs a run. @param {import("../events.js").Handler[]} handlers @param {number} site */
function causesOf(handlers, site) {
  const { script } = root;
  const at = script.indexOf(host.siteText(site) ?? "");
  if (at < 0 || !reachOf([], reactions.callbacks).sites.has(site)) return [];
  const head = script.slice(script.lastIndexOf("\n", at) + 1, script.indexOf("(", at));
  const writes = wordsOf(head).map(
    (word) =>
      `\\b${word.replaceAll("$", "")}(\\.value)?\\s*(\\.(push|pop|shift|unshift|splice)\\(|\\+\\+|--|[-+]?=[^=>])`,
  );
  return handlers.filter((handler) => {
    const texts = [handler.text, ...[...reachOf([handler]).sites].map(host.siteText)];
    return writes.length > 0 && new RegExp(writes.join("|")).test(texts.join("\n"));
  });
}

/** @param {number} site */
function prepare(site) {
  if (!root.instance?.isMounted) return undefined;
  const handlers = template.handlers();
  const direct = handlersOf(handlers, site);
  const entry = eventEntry(site, direct.length > 0 ? direct : causesOf(handlers, site), handlers, [
    ...reactions.callbacks,
    ...reactions.unmountHooks,
    ...template.rendered(),
  ]);
  isEvent = entry !== undefined;
  return entry;
}

function forgetState() {
  unseen.forgetState();
  if (root.instance)
    isStateKnown = state.forget([...template.handlers().flatMap(({ code }) => code), ...reactions.callbacks]);
}

function beginEntry() {
  if (!isStateKnown) doubt("untried", "");
  state.markUnknowns();
  if (isEvent) return;
  reactions.beginEntry();
  // A method that is called by itself has a `this` that Vue does not watch.
  unseen.beginEntry();
}

module.exports = { beginEntry, forgetState, load, mount, prepare };
