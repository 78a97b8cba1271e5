// Runs the files that the runner's configuration puts before each test file. They may fake timers, mock modules or add hooks.

const run = require("../../language/run.js");
const { find, requireModule } = require("../../language/modules/registry.js");
const { listed } = require("./config.js");
const { mockingFrom } = require("./module-mocks.js");

const SETTINGS = {
  vitest: ["setupFiles"],
  jest: ["setupFiles", "setupFilesAfterEnv"],
  mocha: ["require", "file"],
  node: [],
};

/** @param {string} name */
function runSetupFile(name) {
  const path = `${run.settings.runnerFolder}/${name.replace(/^<rootDir>\/?/, "")}`;
  const module = find(0, path, run.settings.runner === "vitest");
  // Any other name is a package's, which adds matchers or a compiler.
  if (!module.description || module.description.isPackage) return;
  try {
    const exports = mockingFrom(module.description.id, () => requireModule(module));
    if (!exports?.mochaHooks) return;
  } catch {
    // It waits, or needs more of the runner than is modelled.
  }
  run.unknowns.doubt("model", `the setup file ${name}`);
}

module.exports = () => SETTINGS[run.settings.runner ?? "node"].flatMap(listed).forEach(runSetupFile);
