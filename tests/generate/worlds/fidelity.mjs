// Checks the gate's short cuts: some worlds of each program are also run in processes of their own, with real timers.
// usage: node fidelity.mjs A..B
import { execFile } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { observe, temporaryFolder } from "./observe.mjs";
import { programFor } from "./program.mjs";
import { describeRun } from "./report.mjs";
import { writeFolder } from "./run/folder.cjs";
import { parseSeeds } from "./seeds.mjs";

const WORLDS_PER_PROGRAM = 3;
// A stall or a true race can change one real run, so the batch only has to match one of several.
const TRIES = 5;

function runAlone(folder, path) {
  const args = ["--require", join(import.meta.dirname, "run/alone.cjs"), path];
  return new Promise((resolve) => {
    execFile(process.execPath, args, { cwd: folder, env: {} }, (_, output) => resolve(JSON.parse(output)));
  });
}

async function agrees(folder, program, world, expected) {
  const path = writeFolder(folder, program, world);
  writeFileSync(join(folder, "world.json"), JSON.stringify(world));
  let run;
  for (let tries = 0; tries < TRIES; tries++) {
    run = await runAlone(folder, path);
    if (isDeepStrictEqual(run, expected) || (run.ending === "outside" && expected.ending === "outside")) return true;
  }
  console.log(`seed ${program.seed}\n${program.source}\nin a batch:\n${describeRun(world, expected)}`);
  console.log(`alone:\n${describeRun(world, run)}\n`);
  return false;
}

const root = temporaryFolder();
const results = [];
try {
  const programs = parseSeeds(process.argv[2]).map((seed) => programFor(seed));
  for (const [index, runs] of observe(programs, join(root, "cache")).entries()) {
    const program = programs[index];
    const checks = [...program.worlds.entries()]
      .slice(-WORLDS_PER_PROGRAM)
      .map(([i, world]) => agrees(join(root, `${program.seed}-${i}`), program, world, runs[i]));
    results.push(...(await Promise.all(checks)));
  }
} finally {
  rmSync(root, { recursive: true, force: true });
}
console.log(`${results.filter(Boolean).length} of ${results.length} worlds print the same alone as in a batch`);
process.exitCode = results.every(Boolean) ? 0 : 1;
