// Runs programs in all their worlds, one after another in this process: batch.cjs FOLDER
// FOLDER/programs.json is read, and FOLDER/runs.json written.
const { readFileSync, writeFileSync } = require("node:fs");
const { join } = require("node:path");
const { pathToFileURL } = require("node:url");
const { Clock } = require("./clock.cjs");
const { writeFolder } = require("./folder.cjs");
const { Stage } = require("./stage.cjs");

const root = process.argv[2];
let stage;

async function runWorld(folder, program, world) {
  const clock = new Clock();
  // Loading a module takes any time, and its import may never settle, so the program itself says when it has begun.
  globalThis.begun = clock.hold();
  const path = writeFolder(folder, { ...program, source: `begun(); ${program.source}` }, world);
  stage = new Stage(folder, world, () => clock.hold());
  let exported;
  // From a task, CommonJS has its ticks before its microtasks and a module after them, as at a real start.
  setImmediate(() => {
    if (path.endsWith(".cjs")) exported = require(path);
    else import(pathToFileURL(path)).then((namespace) => (exported = namespace));
  });
  await clock.drain();
  while (stage.hasCalls) {
    setImmediate(() => stage.call(exported));
    await clock.drain();
  }
  return stage.run;
}

async function main() {
  const runs = [];
  for (const program of JSON.parse(readFileSync(join(root, "programs.json"), "utf8"))) {
    runs.push([]);
    for (const [index, world] of program.worlds.entries()) {
      runs.at(-1).push(await runWorld(join(root, `${program.seed}-${index}`), program, world));
    }
  }
  writeFileSync(join(root, "runs.json"), JSON.stringify(runs));
}

for (const event of ["uncaughtException", "unhandledRejection"]) {
  process.on(event, (error) => {
    stage.fail(error);
    // The program may not even have parsed.
    globalThis.begun();
  });
}
process.exit = () => stage.end("exit");
main().catch((error) => {
  process.stderr.write(`${error.stack}\n`);
  process.exitCode = 1;
});
