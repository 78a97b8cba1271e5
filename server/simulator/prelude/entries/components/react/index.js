// Adapts the project's React as its files load. A file that uses none loads nothing more.

const run = require("../../../language/run.js");
const { find, modules, requireModule } = require("../../../language/modules/registry.js");

const roots = () => require("./roots.js");

let hasReact = false;

/** @param {string} specifier */
function loadPackage(specifier) {
  const module = find(0, specifier, true);
  const exports = module.description && requireModule(module);
  return run.isUnknown(exports) ? undefined : exports;
}

/**
 * Only `StrictMode` makes the builds differ in order, and the development one takes several times as long. So an entry
 * gets the other, unless the file may make a root of its own.
 */
function nodeEnv() {
  const { links, leading = [] } = modules[0].description ?? {};
  const makesRoot = [...(links?.requests ?? []), ...leading].some((specifier) => specifier.startsWith("react-dom"));
  return run.settings.hasEntry && !makesRoot ? "production" : "development";
}

/** @returns {import("../index.js").Framework} */
function install() {
  require("../opaque.js").install(/\/node_modules\/(react|react-dom|scheduler)\//, { nodeEnv });
  require("../packages.js").hideDependents("react", (name) => name === "react-dom" || !modules[0]?.description?.hasJsx);
  const { afterPackageFile } = run;
  run.afterPackageFile = (module) => {
    afterPackageFile?.(module);
    const path = module.description?.path.replaceAll("\\", "/") ?? "";
    if (path.endsWith("/node_modules/react/index.js")) hasReact = require("./api.js").adapt(module.commonjs?.exports);
    if (/\/node_modules\/react-dom\/(index|client)\.js$/.test(path)) roots().adapt(module.commonjs?.exports);
  };
  return {
    load() {
      if (!loadPackage("react")) return;
      require("./elements.js");
      // Only an entry is mounted by us.
      if (run.settings.hasEntry && loadPackage("react-dom/client")) require("./entries.js").load();
    },
    element: (type, props, children) =>
      hasReact ? require("./elements.js").element(type, props, children) : undefined,
    prepare: (site, made, around) => (hasReact ? require("./entries.js").prepare(site, made, around) : undefined),
    forgetState: () => void (hasReact && roots().forgetState()),
    hasMounted: () => hasReact && roots().all.length > 0,
  };
}

module.exports = { install };
