// The packages that a component's file does not load, although they may be installed.

const host = require("../../host.js");
const run = require("../../language/run.js");
const { moduleOf, requireModule } = require("../../language/modules/registry.js");
const { unknown } = require("../../unknown/value.js");

const PACKAGE_NAME = /^(@[\w.-]+\/)?\w[\w.-]*(?=\/|$)/;

/**
 * Puts the modules that match out of sight, installed or not.
 * @param {(specifier: string) => boolean} isHidden
 * @param {object} [known] What is modelled of their exports.
 */
function hidePackages(isHidden, known) {
  const { provide } = run;
  const traits = () => ({ exists: true, known: { __esModule: true, ...known }, origin: { isForeign: true } });
  /** @type {Map<string, unknown>} */
  const hidden = new Map();
  run.provide = (specifier) => {
    if (!isHidden(specifier)) return provide(specifier);
    if (!hidden.has(specifier)) hidden.set(specifier, unknown(specifier, traits()));
    return hidden.get(specifier);
  };
}

/** Its `exports` may not list the file, so each folder above the open file is tried too. @param {string} name @returns {any} */
function manifestOf(name) {
  const depth = run.entryPath.split(/[\\/]/).length - 1;
  const folders = Array.from({ length: depth }, (_, up) => `./${"../".repeat(up)}node_modules/`);
  for (const folder of ["", ...folders]) {
    const id = host.findModule(0, `${folder}${name}/package.json`, false);
    if (id !== undefined) return requireModule(moduleOf(id, name));
  }
  return undefined;
}

/**
 * Routers, stores and libraries of components need an app around them, and are slow to load.
 * @param {string} framework What they name as a peer dependency.
 * @param {(name: string) => boolean} isKept
 */
function hideDependents(framework, isKept) {
  /** @type {Map<string, boolean>} */
  const verdicts = new Map();
  hidePackages((specifier) => {
    const [name] = PACKAGE_NAME.exec(specifier) ?? [];
    // What a package imports while it loads is a part of it.
    if (!name || name === framework || run.giveUpPackage || isKept(name)) return false;
    if (!verdicts.has(name)) verdicts.set(name, !!manifestOf(name)?.peerDependencies?.[framework]);
    if (verdicts.get(name)) host.noteUnknownPackage(name, `it needs an app of: ${framework}`);
    return verdicts.get(name) === true;
  });
}

module.exports = { hideDependents, hidePackages };
