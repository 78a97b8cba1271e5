// Latency, scaling and footprint of the server, as an editor feels them.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "../support/client.mjs";
import { fastestNode, mb, median, medianTime, ms, report, time, times } from "./measure.mjs";

const EXAMPLE = readFileSync(new URL("../../examples/order.js", import.meta.url), "utf8");
const THIRTY_LINES = `${EXAMPLE}{\n${EXAMPLE.replaceAll("\n\n", "\n")}}\n`;
const repeat = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join("\n");

/** Each edit adds or removes a first log, so a stale answer cannot pass. */
async function editAndCheck(client, uri, text, edit) {
  client.change(uri, `${edit % 2 ? "console.log(0);" : ""}${text}// ${edit}`);
  const hints = await client.hints(uri);
  assert.equal(hints.length, 14 + (edit % 2));
  assert.equal(hints.at(-1).label, `#${6 + (edit % 2)} sync`);
}

export async function latency(binary, folder, nodes) {
  const path = join(folder, "latency.js");
  writeFileSync(path, THIRTY_LINES);
  const { time: baseline, version } = await fastestNode(nodes, path);
  const client = await Client.start(binary, folder);
  const uri = client.open(path, THIRTY_LINES);
  const samples = [];
  for (let edit = 0; edit < 200; edit++) {
    await sleep(5);
    samples.push(await time(() => editAndCheck(client, uri, THIRTY_LINES, edit)));
  }
  report(
    "edit to hints, 30 lines",
    ms(median(samples)),
    `node ${version}: ${ms(baseline)}, ${times(baseline / median(samples))} as long`,
  );
  await client.stop();
}

const GROWTH = [
  [
    "lines",
    2000,
    (count) => `${repeat(count, (index) => `const v${index} = Math.max(${index}, 1);`)}\nconsole.log(1);`,
  ],
  ["console calls", 2000, (count) => repeat(count, (index) => `console.log(${index});`)],
  [
    "jobs",
    10_000,
    (count) =>
      `let p = Promise.resolve(); for (let i = 0; i < ${count}; i++) p = p.then(() => i);\np.then(() => console.log(1));`,
  ],
  ["timers", 10_000, (count) => `for (let i = 0; i < ${count}; i++) setTimeout(() => console.log(i), i * 10);`],
];

export async function scaling(binary, folder) {
  for (const [name, count, program] of GROWTH) {
    const results = [];
    for (const text of [program(count), program(10 * count)]) {
      const client = await Client.start(binary, folder);
      const uri = client.open(join(folder, "growth.js"), "console.log(1)");
      await client.hints(uri);
      // A worker that has needed much memory is replaced, so it must be caught while it lives.
      let peak = 0;
      const watch = setInterval(() => (peak = Math.max(peak, client.usage().peak)), 10);
      client.change(uri, text);
      await client.hints(uri);
      clearInterval(watch);
      let unfinished = 0;
      const elapsed = await medianTime(5, async (edit) => {
        client.change(uri, `${text}// ${edit}`);
        unfinished += !(await client.hints(uri)).every(({ label }) => label.startsWith("#"));
      });
      results.push({ elapsed, unfinished, peak: Math.max(peak, client.usage().peak) });
      await client.stop();
    }
    const [small, large] = results;
    const growth = `${times(large.elapsed / small.elapsed)} the time, ${times(large.peak / small.peak)} the memory`;
    report(
      `${10 * count} ${name}`,
      `${ms(large.elapsed)}, ${mb(large.peak)}`,
      `a tenth: ${ms(small.elapsed)}, ${mb(small.peak)}; ${growth}`,
    );
    const unfinished = small.unfinished + large.unfinished;
    if (unfinished > 0) {
      console.error(`${unfinished} of those runs stopped at a limit, so the figures are too low`);
      process.exitCode = 1;
    }
  }
}

export async function runaway(binary, folder) {
  const client = await Client.start(binary, folder);
  const [uri, other] = ["runaway.js", "other.js"].map((name) => client.open(join(folder, name), THIRTY_LINES));
  const [repairs, others] = [[], []];
  for (const endless of [
    "while (true) {}",
    "(function f() { queueMicrotask(f); })();",
    "new Array(2 ** 32 - 1).sort();",
  ]) {
    for (let key = 0; key < 40; key++) {
      client.change(uri, `${THIRTY_LINES}${endless} // ${key}`);
      client.hints(uri).catch(() => {});
      others.push(await time(() => editAndCheck(client, other, THIRTY_LINES, key)));
      await sleep(50);
    }
    repairs.push(await time(() => editAndCheck(client, uri, THIRTY_LINES, 0)));
  }
  report(
    "repair after typing into an endless program",
    `${ms(Math.max(...repairs))} at worst`,
    `another file meanwhile: ${ms(Math.max(...others))} at worst`,
  );
  await client.stop();
}

export async function footprint(binary, folder) {
  const client = await Client.start(binary, folder);
  const uris = Array.from({ length: 50 }, (_, index) =>
    client.open(join(folder, `open-${index}.${index % 2 ? "ts" : "js"}`), THIRTY_LINES),
  );
  await Promise.all(uris.map((uri) => client.hints(uri)));
  for (const uri of uris.slice(0, 2))
    await client.request("textDocument/hover", { textDocument: { uri }, position: { line: 2, character: 2 } });
  const opened = client.usage();
  for (let edit = 0; edit < 10_000; edit++) await editAndCheck(client, uris[edit % 50], THIRTY_LINES, edit);
  await sleep(1000);
  const edited = client.usage();
  await sleep(3000);
  report("server and workers, 50 files open", mb(opened.resident), `after 10,000 edits: ${mb(edited.resident)}`);
  report("CPU while idle for 3 s", `${client.usage().ticks - edited.ticks} ticks`);
  await client.stop();
}
