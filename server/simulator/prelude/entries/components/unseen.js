// A component whose framework is out of sight. Its script runs as a module, and the framework holds the rest.

const host = require("../../host.js");
const run = require("../../language/run.js");
const { modules, runFirst } = require("../../language/modules/registry.js");
const { esmOf } = require("../../language/modules/linking.js");
const { unknown } = require("../../unknown/value.js");
const { attempt, isObject, peek } = require("../../unknown/objects.js");
const { handOver } = require("../../unknown/out-of-sight.js");
const { exposed } = require("./index.js");
const { doubtSoon, mayPrint, wordsOf } = require("./outside.js");

const ELEMENT = /<[a-z]+\d?\s(?:"[^"]*"|'[^']*'|\{[^}]*\}|[^>"'{])*>/g;
const HANDLER = /\s(?:@|v-on:|on:?)([a-z]+)[\w.|]*=(?:"[^"]*"|'[^']*'|\{[^{}]*\})/g;
const MODEL = /\sv-model[\w.]*="[^"]*"/g;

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
    holdBindings(file.component?.template ?? "");
    handOver("the framework", [defaultExport()], "callback", true);
  };
  runFirst(file);
}

/** What an entry does to `this` or to a binding may make the framework run these. */
function beginEntry() {
  const options = defaultExport();
  const parts = isObject(options)
    ? ["watch", "computed", "beforeUpdate", "updated"].map((key) => peek(options, key))
    : [];
  if (mayPrint(parts)) doubtSoon("when the component's watchers run");
}

/** Importers get no names from a component, but its template can assign them. */
function forgetState() {
  const template = modules[0].description?.component?.template ?? "";
  for (const [name, { set }] of Object.entries(Object.getOwnPropertyDescriptors(exposed.bindings))) {
    if (set && wordsOf(template).includes(name))
      attempt(() => set(unknown(name, { leadsTo: [exposed.bindings[name]] })));
  }
}

module.exports = { beginEntry, defaultExport, forgetState, holdBindings, mount, withoutHandlers };
