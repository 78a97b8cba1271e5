// usage: node tests/bench/main.mjs BINARY [NAME…]
// Prints each figure beside its baseline from the same run. See docs/performance.md.

import { existsSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { footprint, latency, runaway, scaling } from "./editor.mjs";
import { everyday, importers } from "./everyday.mjs";
import { check, open } from "./packages.mjs";

const benchmarks = { latency, everyday, importers, scaling, runaway, footprint, check, open };
const [binary, ...names] = process.argv.slice(2);
if (!binary || names.some((name) => !(name in benchmarks))) {
  console.error(`usage: node tests/bench/main.mjs BINARY [${Object.keys(benchmarks).join("|")}]…`);
  process.exit(2);
}

const onPath = process.env.PATH.split(delimiter)
  .map((folder) => join(folder, "node"))
  .filter(existsSync);
const nodes = new Set([process.execPath, ...onPath].map((node) => realpathSync(node)));
const folder = mkdtempSync(join(tmpdir(), "looplens-bench-"));
console.log(`${cpus().length} × ${cpus()[0].model}`);
for (const name of names.length > 0 ? names : Object.keys(benchmarks))
  await benchmarks[name](resolve(binary), folder, nodes);
rmSync(folder, { recursive: true });
