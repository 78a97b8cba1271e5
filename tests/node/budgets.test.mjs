// Budgets are counts: less of them only adds doubt, and what ran before changes nothing.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { program as mixedProgram } from "../generate/mixed.mjs";
import { programFor } from "../generate/worlds/program.mjs";
import { Client } from "../support/client.mjs";
import { BINARY, TESTS } from "./support.mjs";

const SEEDS = Number(process.env.LOOPLENS_SEEDS ?? 60);
const EFFORTS = [1, 4, 20];
const UNHURRIED = { LOOPLENS_TIME_LIMIT: "240000" };
const folder = mkdtempSync(join(tmpdir(), "looplens-budgets-"));
after(() => rmSync(folder, { recursive: true }));

async function labelsOf(client, path, text) {
  const uri = client.open(path, text);
  const hints = await client.hints(uri);
  client.close(uri);
  return new Map(hints.map(({ position, label }) => [`${position.line + 1}:${position.character + 1}`, label]));
}

function parse(label = "") {
  const numbers = [...label.matchAll(/(~?)#(\d+)(?:–(\d+))?/g)].map(([, doubt, lowest, highest = lowest]) => ({
    isPlain: !doubt,
    lowest: Number(lowest),
    highest: Number(highest),
  }));
  return { entry: /^(.*?)(or )?~?#/.exec(label)?.[1], numbers };
}

/** Whether `hurried` claims something that the longer search behind `full` has refuted. */
function overclaims(hurried, full = "") {
  if (/^(never|uncaught|unhandled|exits)/.test(hurried)) return hurried !== full;
  const [less, more] = [parse(hurried), parse(full)];
  if (less.entry !== more.entry) return false;
  return less.numbers.some(({ isPlain, lowest, highest }, run) => {
    const other = more.numbers[run];
    return isPlain && other && (!other.isPlain || other.lowest < lowest || other.highest > highest);
  });
}

test("a claim that the longer search refutes is noticed", () => {
  for (const full of ["~#2 task", "#2–3 task", "#3 task"]) assert.ok(overclaims("#2 task", full), full);
  assert.ok(overclaims("never", "or #1 task"));
  for (const hurried of ["#2–3 task", "~#2 task", "#1–4 task"]) assert.ok(!overclaims(hurried, "#2–3 task"), hurried);
});

test("a smaller budget only ever adds doubt", async () => {
  const start = (effort) => Client.start(BINARY, folder, { ...UNHURRIED, LOOPLENS_EFFORT: `${effort}` });
  const [full, ...hurried] = await Promise.all([100, ...EFFORTS].map(start));
  const faults = [];
  let changed = 0;
  for (let seed = 1; seed <= SEEDS; seed++) {
    const open = programFor(seed);
    const programs = [
      [open.fileName, open.source],
      ["race.cjs", mixedProgram(seed, "node-cjs")],
      ["race.js", mixedProgram(seed, "browser")],
    ];
    for (const [name, text] of programs) {
      const expected = await labelsOf(full, join(folder, name), text);
      for (const [index, client] of hurried.entries()) {
        for (const [place, label] of await labelsOf(client, join(folder, name), text)) {
          changed += label !== expected.get(place);
          if (overclaims(label, expected.get(place)))
            faults.push(`seed ${seed}, ${name}:${place}, ${EFFORTS[index]}%: ${label}, in full ${expected.get(place)}`);
        }
      }
    }
  }
  await Promise.all([full, ...hurried].map((client) => client.stop()));
  assert.deepEqual(faults, []);
  assert.ok(changed > SEEDS / 4, "the smaller budgets were never spent");
});

test("a file gets the same hints after edits as when it is first opened", async () => {
  const files = join(TESTS, "bench/everyday");
  const client = await Client.start(BINARY, files, UNHURRIED);
  for (const name of readdirSync(files, { recursive: true }).filter((each) => /\.(?!json$)\w+$/.test(each))) {
    const [path, text] = [join(files, name), readFileSync(join(files, name), "utf8")];
    const first = await labelsOf(client, path, text);
    assert.ok(first.size > 0, name);
    await labelsOf(client, path, `${text}\nglobalThis.setTimeout = null; console.log(elsewhere);`);
    assert.deepEqual(await labelsOf(client, path, text), first, name);
  }
  await client.stop();
});
