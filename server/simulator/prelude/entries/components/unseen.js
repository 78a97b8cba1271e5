// A component whose framework is out of sight. Its script runs as a module, and the framework holds the rest.

const host = require("../../host.js");
const run = require("../../language/run.js");
const { modules, runFirst } = require("../../language/modules/registry.js");
const { esmOf } = require("../../language/modules/linking.js");
const { unknown } = require("../../unknown/value.js");
const { attempt, isObject, peek } = require("../../unknown/objects.js");
const { handOver } = require("../../unknown/out-of-sight.js");
const { doubt } = require("../../unknown/questions.js");
const { exposed } = require("./index.js");
const { asPackage, doubtRender, mayPrint, wordsOf } = require("./outside.js");

const ELEMENT = /<[a-z]+\d?\s(?:"[^"]*"|'[^']*'|\{[^}]*\}|[^>"'{])*>/g;
const HANDLER = /\s(?:@|v-on:|on:?)([a-z]+)[\w.|]*=(?:"[^"]*"|'[^']*'|\{[^{}]*\})/g;
/** A `$:` statement of Svelte's that makes a call, on its first line or on one that is indented further. */
const CALLING_STATEMENT = /^([ \t]*)\$:(?:.*\n(?=\1[ \t]|\r?\n))*.*[\w$]\(/m;
const REACTING_OPTIONS = ["watch", "computed", "beforeUpdate", "updated"];
const MODEL = /\sv-model[\w.]*="[^"]*"/g;

/** What the script has given to hooks that wait for its end. Undefined after that. @type {Array<[string, unknown]> | undefined} */
let waiting = [];
/** What the framework runs again when state changes. @type {unknown[]} */
const reactions = [];

/** A hook that does not call its callback while the script runs. @param {string} name */
const laterHook = (name, isReaction = false) =>
  asPackage((/** @type {unknown} */ callback) => {
    if (isReaction) reactions.push(callback);
    if (waiting) waiting.push([name, callback]);
    else handOver(name, [callback]);
  });

/** @param {string[]} names */
const laterHooks = (names) => Object.fromEntries(names.map((name) => [name, laterHook(name)]));

/** @returns {any} */
const defaultExport = () => attempt(() => esmOf(modules[0])?.getters.default());

/** Only the user sets off these handlers. @param {string} template */
function withoutHandlers(template) {
  const { KINDS } = require("../events/kinds.js");
  return template.replace(ELEMENT, (tag) =>
    tag.replace(HANDLER, (all, type) => (KINDS.has(type) ? "" : all)).replace(MODEL, ""),
  );
}

/** @param {string} template */
function holdBindings(template) {
  const { bindings } = exposed;
  const names = wordsOf(withoutHandlers(template)).filter((name) => Object.hasOwn(bindings, name));
  const values = names.map((name) => attempt(() => bindings[name]));
  handOver("the template", values, "callback", true);
}

/** @param {import("./index.js").Description} file */
function mount(file) {
  host.leaveOpen();
  run.afterTopLevel = () => {
    waiting?.forEach(([name, callback]) => handOver(name, [callback]));
    waiting = undefined;
    holdBindings(file.component?.template ?? "");
    const options = defaultExport();
    if (isObject(options)) reactions.push(...REACTING_OPTIONS.map((key) => peek(options, key)));
    handOver("the framework", [options], "callback", true);
  };
  runFirst(file);
}

/** What an entry does to `this` or to a binding may make the framework run these. */
function beginEntry() {
  const { script = "", template = "" } = modules[0].description?.component ?? {};
  const called = template.replace(HANDLER, "").match(/[\w$]+(?=\()/g) ?? [];
  const rendering = called.map((/** @type {string} */ name) => attempt(() => exposed.bindings[name]));
  if (!mayPrint([...reactions, ...rendering]) && !CALLING_STATEMENT.test(script)) return;
  doubtRender("what the framework runs after a change");
  if (/flush: *["']sync/.test(script)) doubt("model", "a watcher that runs at once");
}

/** Importers get no names from a component, but its template can assign them. */
function forgetState() {
  const template = modules[0].description?.component?.template ?? "";
  for (const [name, { set }] of Object.entries(Object.getOwnPropertyDescriptors(exposed.bindings))) {
    if (set && wordsOf(template).includes(name))
      attempt(() => set(unknown(name, { leadsTo: [exposed.bindings[name]] })));
  }
}

module.exports = {
  beginEntry,
  defaultExport,
  forgetState,
  holdBindings,
  laterHook,
  laterHooks,
  mount,
  reactions,
  withoutHandlers,
};
