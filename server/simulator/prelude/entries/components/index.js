// Components, run by the project's own framework (`docs/components.md`). Other files load nothing but this.

const host = require("../../host.js");
const run = require("../../language/run.js");
const { shared } = require("../../language/modules/registry.js");

/** @typedef {import("../../language/modules/registry.js").Description} Description */
/**
 * @typedef {object} Framework
 * @property {(file: Description) => void} [load]
 * @property {(file: Description) => void} [mount]
 * @property {(site: number, made: unknown[], around: unknown[]) => import("./events.js").Entry | undefined} [prepare]
 * @property {() => void} [forgetState] Makes unknown what earlier events could have left in the framework.
 * @property {() => void} [beginEntry]
 * @property {() => boolean} [hasMounted] Whether `prepare` has left work that the setup must finish.
 * @property {(type: unknown, props: any, children: unknown[]) => unknown} [element]
 */

/** @type {Framework} */
let framework = {};
/** The top-level names that a template mentions: the open file's, and those of the last child that ran. @type {Record<"bindings" | "ofChild", Record<string, any>>} */
const exposed = { bindings: {}, ofChild: {} };
/** Whether the entry lies in a React component that prints, and that was called as a plain function. */
let isRenderLoud = false;

/** Picks the framework, before any import has run. @param {object} helpers */
function install(helpers) {
  shared.helpers = helpers;
  const { hasEntry, hasReact, runner, guarded } = run.settings;
  if (/\.vue$/i.test(run.entryPath)) framework = require("./vue/index.js").install();
  else if (/\.svelte$/i.test(run.entryPath)) framework = require("./svelte.js").install();
  else if (hasReact && guarded && run.runtime.isBundled && !runner) framework = require("./react/index.js").install();
  else if (hasEntry && !runner) {
    beforeImport("react", hideReact);
    beforeImport("vue", () => require("./vue/composables.js").install());
  }
}

/** Calls `adapt` when the project first imports a package. @param {string} name @param {() => void} adapt */
function beforeImport(name, adapt) {
  const { provide } = run;
  let isAdapted = false;
  run.provide = (specifier) => {
    if (specifier !== name || isAdapted || run.giveUpPackage) return provide(specifier);
    isAdapted = true;
    adapt();
    return run.provide(specifier);
  };
}

/** Nothing renders the entry, and outside a render the real hooks throw. */
const hideReact = () =>
  require("./packages.js").hidePackages((specifier) => specifier === "react" && !run.giveUpPackage);

module.exports = {
  exposed,
  install,
  /** Loads what should be in the snapshot that outlives an edit. @param {Description} file */
  load: (file) => framework.load?.(file),
  /** Runs a `.vue` or `.svelte` file. @param {Description} file @param {object} [_helpers] */
  mount: (file, _helpers) => (framework.mount ?? require("./unseen.js").mount)(file),
  /** @type {NonNullable<Framework["prepare"]>} */
  prepare: (site, made, around) => framework.prepare?.(site, made, around),
  isInCharge: () => framework.prepare !== undefined,
  forgetState: () => framework.forgetState?.(),
  /** The setup has called a function, which printed. @param {number} site */
  notePrinting: (site) => void (isRenderLoud ||= host.isComponent(site)),
  /** @param {boolean} isMounted Whether the framework runs the entry. */
  beginEntry(isMounted) {
    if (isRenderLoud && !isMounted) require("./outside.js").doubtRender("whether the component is rendered again");
    framework.beginEntry?.();
  },
  hasMounted: () => framework.hasMounted?.() === true,
  helpers: {
    /** @param {number} id @param {Record<string, any>} bindings */
    expose: (id, bindings) => void (exposed[id === 0 ? "bindings" : "ofChild"] = bindings),
    /** @param {string} name */
    prop: (name) => require("./outside.js").props()[name],
    isReactive: () => run.unknowns.doubt("model", "a `$:` statement"),
    /** Without React, whatever renders it is out of sight. @param {unknown} type @param {object} props @param {unknown[]} children */
    element(type, props, ...children) {
      const real = framework.element?.(type, props, children);
      if (real) return real;
      const known = { type, props: { children, ...props } };
      return run.unknowns.unknown("a JSX element", { exists: true, isData: true, known });
    },
  },
};
