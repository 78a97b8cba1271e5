// Finds the project's Vue 3. Without it, the framework is out of sight.

const host = require("../../../host.js");
const run = require("../../../language/run.js");
const { find, requireModule } = require("../../../language/modules/registry.js");

/** These never call their callback while the script runs. */
const LATER_HOOKS = ["onBeforeMount", "onMounted", "onBeforeUnmount", "onUnmounted"];

/** @param {number} from @param {string} specifier @returns {import("../index.js").Description | undefined} */
function describe(from, specifier) {
  const id = host.findModule(from, specifier, true);
  return id === undefined ? undefined : JSON.parse(host.describeModule(id));
}

/** Undefined unless the project has Vue 3.2 or later. */
function loadPackages() {
  const vue = describe(0, "vue");
  if (!vue?.links.requests.includes("@vue/runtime-dom") || !describe(vue.id, "@vue/compiler-dom")) return undefined;
  require("../opaque.js").install(/\/node_modules\/(vue|@vue\/[\w-]+)\/dist\//);
  const Vue = requireModule(find(0, "vue", true));
  if (run.isUnknown(Vue) || !Vue.ReactiveEffect) return undefined;
  const compiler = requireModule(find(vue.id, "@vue/compiler-dom", true));
  return run.isUnknown(compiler) ? undefined : { Vue, compiler };
}

/** @returns {import("../index.js").Framework} */
function install() {
  host.needGuards();
  const { hideDependents, hidePackages } = require("../packages.js");
  const unseen = require("../unseen.js");
  const packages = loadPackages();
  hideDependents("vue", () => false);
  if (!packages) {
    hidePackages((specifier) => specifier === "vue", unseen.laterHooks(LATER_HOOKS));
    return unseen;
  }
  Object.assign(require("./mounted.js"), packages);
  const exports = require("./api.js").createExports();
  find(0, "vue", true).replacement = () => exports;
  return require("./mount.js");
}

module.exports = { install };
