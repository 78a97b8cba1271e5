// Preloaded in a process that runs one program in one world, with real timers. Prints the run as JSON.
const { readFileSync, writeFileSync } = require("node:fs");
const { pathToFileURL } = require("node:url");
const { Stage } = require("./stage.cjs");

const path = process.argv[1];
const stage = new Stage(process.cwd(), JSON.parse(readFileSync("world.json", "utf8")));
const { exit } = process;

process.exit = () => {
  stage.end("exit");
  exit();
};
process.on("uncaughtExceptionMonitor", (error) => stage.fail(error));
process.on("exit", () => writeFileSync(1, JSON.stringify(stage.run)));
process.on("beforeExit", async () => {
  if (!stage.hasCalls) return;
  // A module that is stuck at a top-level await has no exports, and importing it would never end.
  const usesExports = stage.world.calls.some((call) => call.startsWith("program."));
  const exported = usesExports && (path.endsWith(".cjs") ? require(path) : await import(pathToFileURL(path)));
  setImmediate(() => stage.call(exported));
});
