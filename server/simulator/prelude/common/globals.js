// Globals that both runtimes have. Each is made when the program first reads it.

module.exports = {
  ...require("./scheduling-globals.js"),
  Atomics: () => require("./engine.js").Atomics,
  FinalizationRegistry: () => require("./engine.js").FinalizationRegistry,
  WeakRef: () => require("./engine.js").WeakRef,
  performance: () => require("./performance.js"),
  babelHelpers: () => require("./decorators.js"),
};
