// Collects what real Node prints for programs in their worlds, reusing what a cache folder holds.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, readdirSync } from "node:fs";
import { realpathSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

// Node never unloads a module, so a process takes only so many.
const BATCH_SIZE = 50;
const BATCH_TIME_LIMIT_MS = 300_000;
const RUNNER = join(import.meta.dirname, "run");

export const temporaryFolder = () => realpathSync(mkdtempSync(join(tmpdir(), "looplens-worlds-")));

/** @returns {import("./run/stage.cjs").Run[][]} For each program, a run for each of its worlds. */
function runBatch(programs) {
  const folder = temporaryFolder();
  try {
    writeFileSync(join(folder, "programs.json"), JSON.stringify(programs));
    const options = { env: {}, stdio: "inherit", timeout: BATCH_TIME_LIMIT_MS };
    execFileSync(process.execPath, [join(RUNNER, "batch.cjs"), folder], options);
    const runs = JSON.parse(readFileSync(join(folder, "runs.json"), "utf8"));
    for (const [index, { seed, mayCrash, source }] of programs.entries()) {
      const crash = runs[index].find(({ ending }) => ending === "crash");
      if (crash && !mayCrash) throw new Error(`seed ${seed} is a faulty program: ${crash.error}\n${source}`);
    }
    return runs;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** As `runBatch`, for any number of programs. */
export function observe(programs, cache) {
  mkdirSync(cache, { recursive: true });
  const runner = readdirSync(RUNNER).map((name) => readFileSync(join(RUNNER, name), "utf8"));
  const base = createHash("sha256").update(process.version + runner.join());
  const files = new Map(
    programs.map((program) => [
      program,
      join(cache, `${base.copy().update(JSON.stringify(program)).digest("hex")}.json`),
    ]),
  );
  const missing = programs.filter((program) => !existsSync(files.get(program)));
  while (missing.length) {
    const batch = missing.splice(0, BATCH_SIZE);
    for (const [index, runs] of runBatch(batch).entries()) {
      // Renamed into place, so that an interrupted call leaves no half of a file.
      const file = files.get(batch[index]);
      writeFileSync(`${file}.${process.pid}`, JSON.stringify(runs));
      renameSync(`${file}.${process.pid}`, file);
    }
  }
  return programs.map((program) => JSON.parse(readFileSync(files.get(program), "utf8")));
}
