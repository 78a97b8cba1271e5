// Usage: node worlds.mjs [--packages DIR] FOLDER...
// Runs each case under the folders in all its worlds, and writes what they printed into its case.json.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { basename, delimiter, dirname, join, resolve } from "node:path";
import { parseArgs } from "node:util";

const PRINTED_MARK = /(?<=^\s*)(?:@@|@[\w-]+)/gm;
const PAGE = join(import.meta.dirname, "page.mjs");
const RUNS = 3;
const TIMEOUT_MS = 60_000;

const { values, positionals: folders } = parseArgs({
  options: { packages: { type: "string" } },
  allowPositionals: true,
});

/** Files are written afresh, so that the copy of a read-only case can be changed and removed. */
function copyFolder(from, to) {
  fs.mkdirSync(to);
  for (const name of fs.readdirSync(from)) {
    if (fs.statSync(join(from, name)).isDirectory()) copyFolder(join(from, name), join(to, name));
    else if (name !== "case.json") fs.writeFileSync(join(to, name), fs.readFileSync(join(from, name)));
  }
}

/** The case's own `packages/` come first, so that it can stand in for an installed one. */
function installPackages(root) {
  const modules = join(root, "node_modules");
  if (fs.existsSync(join(root, "packages"))) fs.renameSync(join(root, "packages"), modules);
  fs.mkdirSync(modules, { recursive: true });
  if (!values.packages) return;
  const installed = resolve(values.packages, "node_modules");
  for (const name of fs.readdirSync(installed)) {
    if (!fs.existsSync(join(modules, name))) fs.symlinkSync(join(installed, name), join(modules, name));
  }
}

/** Each run gets its own copy and a bare environment, so that only the command makes the world. */
function run(folder, command) {
  const home = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "record-world-")));
  const root = join(home, "project");
  try {
    copyFolder(folder, root);
    installPackages(root);
    const PATH = [join(root, "node_modules/.bin"), dirname(process.execPath), process.env.PATH].join(delimiter);
    const script = `page() { node "$0" "$@"; }; exec 2>&1; ${command}`;
    const { stdout, status, error } = spawnSync("bash", ["-c", script, PAGE], {
      cwd: root,
      env: { PATH, HOME: home, NO_COLOR: "1" },
      stdio: ["ignore", "pipe", "inherit"],
      encoding: "utf8",
      maxBuffer: Infinity,
      timeout: TIMEOUT_MS,
    });
    if (error) throw new Error(`${command}: ${error.message}`);
    return { marks: stdout.match(PRINTED_MARK) ?? [], fails: status !== 0 };
  } finally {
    fs.rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  }
}

function record(file) {
  const folder = dirname(file);
  const recorded = JSON.parse(fs.readFileSync(file, "utf8"));
  for (const world of recorded.worlds) {
    const runs = Array.from({ length: RUNS }, () => run(folder, world.command));
    const orders = runs.map(({ marks }) => marks.slice(marks.lastIndexOf("@@") + 1).join(" "));
    world.fails = runs.some(({ fails }) => fails);
    world.entry = runs.at(-1).marks.includes("@@");
    world.printed = [...new Set(orders)].sort();
    const ending = world.fails ? " (fails)" : "";
    console.log(`${basename(folder)}: ${world.command}: ${JSON.stringify(world.printed)}${ending}`);
  }
  fs.writeFileSync(file, `${JSON.stringify(recorded, null, 2)}\n`);
}

const casesIn = (folder) => fs.globSync("**/case.json", { cwd: folder }).map((file) => resolve(folder, file));
const empty = folders.find((folder) => casesIn(folder).length === 0);
if (folders.length === 0 || empty) {
  console.error(empty ? `no case.json under ${empty}` : "usage: node worlds.mjs [--packages DIR] FOLDER...");
  process.exit(2);
}

for (const file of folders.flatMap(casesIn).sort()) {
  try {
    record(file);
  } catch (error) {
    console.error(`${file}: FAILED: ${error.message}`);
    process.exitCode = 1;
  }
}
