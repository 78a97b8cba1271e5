// From an edit to complete hints in ordinary files, beside the start of Node.

import assert from "node:assert/strict";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "../support/client.mjs";
import { fastestNode, median, ms, report, time, times } from "./measure.mjs";

const FILES = join(import.meta.dirname, "everyday");
const EDITS = 21;

/** Every other edit adds a first log, so a stale answer cannot pass. */
async function timeEdits(client, uri, text, afterEach = () => sleep(5)) {
  const { length } = await client.hints(uri);
  const samples = [];
  for (let edit = 0; edit < EDITS; edit++) {
    const edited = text.replace("console.log('edit me')", `${edit % 2 ? "console.log(0); " : ""}console.log(${edit})`);
    const check = async () => {
      client.change(uri, edited);
      const labels = (await client.hints(uri)).map(({ label }) => label);
      assert.equal(labels.length, length + (edit % 2));
      assert.ok(!labels.includes("stopped: time limit"));
    };
    samples.push(await time(check));
    await afterEach();
  }
  return median(samples);
}

export async function everyday(binary, folder, nodes) {
  const empty = join(folder, "empty.js");
  writeFileSync(empty, "");
  const node = await fastestNode(nodes, empty);
  const results = [];
  // A file whose project must name its packages has a folder of its own.
  const names = readdirSync(FILES, { recursive: true }).filter((name) => /\.(?!json$)\w+$/.test(name));
  for (const name of names.sort()) {
    const client = await Client.start(binary, FILES);
    const text = readFileSync(join(FILES, name), "utf8");
    results.push(await timeEdits(client, client.open(join(FILES, name), text), text));
    report(`edit to hints, ${name}`, ms(results.at(-1)), `${times(results.at(-1) / node.time)} Node's start`);
    await client.stop();
  }
  const [middle, worst] = [median(results), Math.max(...results)];
  report(
    `the median and the worst of ${results.length}`,
    `${times(middle / node.time)} and ${times(worst / node.time)} Node's start`,
    `node ${node.version} on an empty file: ${ms(node.time)}`,
  );
}

export async function importers(binary, folder) {
  const text = "export const later = (work) => setTimeout(work);\nconsole.log('edit me');\n";
  const results = [];
  for (const count of [0, 200]) {
    const client = await Client.start(binary, folder);
    writeFileSync(join(folder, "later.mjs"), text);
    const uri = client.open(join(folder, "later.mjs"), text);
    for (let index = 0; index < count; index++) {
      const importer = `import { later } from './later.mjs';\nlater(() => console.log(${index}));\n`;
      await client.hints(client.open(join(folder, `importer-${index}.mjs`), importer));
    }
    results.push(await timeEdits(client, uri, text, () => sleep(100)));
    await client.stop();
  }
  report("edit to hints, with 200 importers open", ms(results[1]), `with none: ${ms(results[0])}`);
}
