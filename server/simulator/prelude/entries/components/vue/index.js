// Finds the project's Vue 3. Without it, the framework is out of sight.

const host = require("../../../host.js");
const run = require("../../../language/run.js");
const { find, requireModule } = require("../../../language/modules/registry.js");

/** These work only in an app that has installed them. */
const PLUGINS = /^(vue-router|pinia|vuex|vue-i18n|@tanstack\/vue-query|@unhead\/vue|@vue\/apollo-composable)$/;

/** @param {number} from @param {string} specifier @returns {import("../index.js").Description | undefined} */
function describe(from, specifier) {
  const id = host.findModule(from, specifier, true);
  return id === undefined ? undefined : JSON.parse(host.describeModule(id));
}

/** @returns {import("../index.js").Framework} */
function install() {
  host.needGuards();
  const vue = describe(0, "vue");
  const isUsable = vue?.links.requests.includes("@vue/runtime-dom") && describe(vue.id, "@vue/compiler-dom");
  require("../outside.js").hidePackages((specifier) => PLUGINS.test(specifier) || (specifier === "vue" && !isUsable));
  if (!vue || !isUsable) return require("../unseen.js");
  require("../opaque.js").install(/\/node_modules\/(vue|@vue\/[\w-]+)\/dist\//);
  const module = find(0, "vue", true);
  const packages = { Vue: requireModule(module), compiler: requireModule(find(vue.id, "@vue/compiler-dom", true)) };
  if (Object.values(packages).some(run.isUnknown)) return require("../unseen.js");
  Object.assign(require("./mounted.js"), packages);
  const exports = require("./api.js").createExports();
  module.replacement = () => exports;
  return require("./mount.js");
}

module.exports = { install };
