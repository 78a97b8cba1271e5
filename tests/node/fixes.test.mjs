// Applies the quick fix to each starving case, and runs the result in real Node: timers must get their turn.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { Client } from "../support/client.mjs";
import { BINARY, TESTS } from "./support.mjs";

// It starts after the case's own timers have set the cycle off, and needs many turns.
const WATCHDOG = `const { setInterval: every } = require("node:timers");
let turns = 0;
every(() => ++turns === 40 && (process.stdout.write("the loop turned"), process.reallyExit(0)), 5);`;

const folder = mkdtempSync(join(tmpdir(), "looplens-fixes-"));
cpSync(join(TESTS, "starvation"), folder, { recursive: true });
writeFileSync(join(folder, "watchdog.cjs"), WATCHDOG);
const client = await Client.start(BINARY, folder);
after(() => client.stop().then(() => rmSync(folder, { recursive: true })));

function applyEdits(text, edits) {
  const lines = text.split("\n");
  const offset = ({ line, character }) =>
    lines.slice(0, line).reduce((total, { length }) => total + length + 1, character);
  const lastFirst = edits.toSorted((a, b) => offset(b.range.start) - offset(a.range.start));
  return lastFirst.reduce(
    (result, { range, newText }) => result.slice(0, offset(range.start)) + newText + result.slice(offset(range.end)),
    text,
  );
}

const labels = JSON.parse(readFileSync(join(folder, "labels.json"), "utf8"));
const runsInNode = ([name, { browser }]) => name.startsWith("starving/") && !browser && !name.endsWith(".tsx");
for (const [name, { entry = name, drive = "" }] of Object.entries(labels).filter(runsInNode)) {
  test(`${name} no longer starves`, async () => {
    const text = readFileSync(join(folder, name), "utf8");
    const uri = client.open(join(folder, name), text);
    const fix = (await client.codeActions(uri)).find(({ title }) => title.startsWith("Yield to a task"));
    writeFileSync(join(folder, name), applyEdits(text, fix.edit.changes[uri]));
    appendFileSync(join(folder, entry), `\n${drive}\n`);
    const { stdout, stderr } = spawnSync(process.execPath, ["--require", "./watchdog.cjs", entry], {
      cwd: folder,
      encoding: "utf8",
      timeout: 20_000,
      killSignal: "SIGKILL",
    });
    assert.match(stdout, /the loop turned$/, stderr);
  });
}
