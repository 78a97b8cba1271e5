// usage: node tests/bench/applications.mjs BINARY FOLDER… [--markup] [--list] [--sample N] [--seed S] [--edits N]
// Counts the console calls that get a number. Each folder is one checked-out application.
// `--markup` counts those in pages and components, in place of those in scripts.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, readdirSync, statSync } from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
// Prettier's parsers read JSX and TypeScript, which acorn does not, and give one kind of tree for both.
import { parsers as babel } from "prettier/plugins/babel";
import { parsers as typescript } from "prettier/plugins/typescript";
import { Client } from "../support/client.mjs";
import { mb, median, ms, report, time } from "./measure.mjs";

const SCRIPT = /\.(jsx?|mjs|cjs|tsx?)$/;
const MARKUP = /\.(html|vue|svelte)$/;
const NOT_SOURCE_FILE = /\.d\.ts$|[.-](min|bundle)\.\w+$/;
const NOT_SOURCE_FOLDER =
  /^(\.git|\.next|\.yarn|node_modules|bower_components|vendors?|third.party|dist|build|coverage)$/;
// A library copied into the tree gives itself away by its banner, and a minified one by the length of its lines.
const BANNER = /^\s*\/\*(!|[^]{0,500}@(license|preserve)\b)/;
const MINIFIED_LINE = 200;
// Not `assert`, which prints nothing as a rule.
const PRINTING = /^(log|info|warn|error|debug|trace|table|dir|dirxml|group|groupCollapsed|count|timeLog|timeEnd)$/;
const OPEN_FILES = 50;
const NUMBER = /#\d/;
const CRASH = /\b(uncaught|unhandled) |exits here/;

function* scriptsIn(folder) {
  for (const entry of readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const path = join(folder, entry.name);
    if (entry.isDirectory() && !NOT_SOURCE_FOLDER.test(entry.name)) yield* scriptsIn(path);
    if (entry.isFile() && (values.markup ? MARKUP : SCRIPT).test(entry.name) && !NOT_SOURCE_FILE.test(entry.name))
      yield path;
  }
}

function* consoleCallsIn(node) {
  if (/^(Optional)?CallExpression$/.test(node.type)) {
    const { object, property, computed } = node.callee;
    if (object?.name === "console" && PRINTING.test(computed ? property.value : property.name)) yield object;
  }
  for (const child of Object.values(node).flat()) if (child?.type) yield* consoleCallsIn(child);
}

/** Where each console call starts, in order, as the protocol counts positions. */
async function consoleCalls(path, text) {
  if (MARKUP.test(path)) {
    const scripts = text.matchAll(/(?<=<script\b[^>]*>)[^]*?(?=<\/script>)/gi);
    const alone = ({ 0: code, index }) => text.slice(0, index).replace(/[^\r\n]/g, " ") + code;
    return (await Promise.all(Array.from(scripts, (script) => consoleCalls("script.ts", alone(script))))).flat();
  }
  const parser = /\.tsx?$/.test(path) ? typescript.typescript : babel.babel;
  const tree = await parser.parse(text, { filepath: path });
  const offsets = new Set(Array.from(consoleCallsIn(tree), (node) => parser.locStart(node)));
  return [...offsets]
    .sort((a, b) => a - b)
    .map((offset) => linesOf(text.slice(0, offset)))
    .map((before) => ({ line: before.length - 1, character: before.at(-1).length }));
}

const linesOf = (text) => text.split(/\r\n|\r|\n/);

async function measureFile(client, path, name) {
  const text = readFileSync(path, "utf8").replace(/^\uFEFF/, "");
  const lines = linesOf(text);
  if (!text.includes("console") || BANNER.test(text) || text.length / lines.length > MINIFIED_LINE) return [];
  const positions = await consoleCalls(path, text).catch((error) => {
    console.error(`${name}: left out, since it does not parse: ${linesOf(error.message)[0]}`);
    return [];
  });
  if (positions.length === 0) return [];

  let uri, hints;
  const elapsed = await time(async () => {
    uri = client.open(path, text);
    hints = (await client.hints(uri)) ?? [];
  });
  client.close(uri);

  const row = ({ line }, label) => ({ where: `${name}:${line + 1}`, label, source: lines[line].trim() });
  const labelAt = ({ line, character }) =>
    hints
      .filter(({ position }) => position.line === line && position.character === character)
      .map(({ label }) => label)
      .join("; ");
  return {
    elapsed,
    calls: positions.map((position) => row(position, labelAt(position))),
    hints: hints.map(({ position, label }) => row(position, label)),
  };
}

async function measureApplication(binary, folder) {
  const client = await Client.start(binary, folder);
  const files = [];
  for (const path of scriptsIn(folder)) {
    const name = join(basename(folder), relative(folder, path));
    files.push(
      await measureFile(client, path, name).catch((error) => {
        throw new Error(`${name}: ${error.message}`);
      }),
    );
  }
  await client.stop();
  return files.flat();
}

/** Memory with 50 of an application's files open, those with console calls first, and after edits that go round them. */
async function measureMemory(binary, folder, edits) {
  const client = await Client.start(binary, folder);
  const files = Array.from(scriptsIn(folder), (path) => ({ path, text: readFileSync(path, "utf8") }))
    .sort((a, b) => b.text.includes("console.") - a.text.includes("console."))
    .slice(0, OPEN_FILES)
    .map(({ path, text }) => ({ uri: client.open(path, text), text }));
  const resident = [];
  for (const count of [files.length, edits / 2, edits / 2]) {
    for (let edit = 0; edit < count; edit++) {
      const { uri, text } = files[edit % files.length];
      client.change(uri, `${text}\n// ${edit}`);
      await client.hints(uri);
    }
    await sleep(2000);
    resident.push(mb(client.usage().resident));
  }
  await client.stop();
  report(
    `${basename(folder)}, ${files.length} files open`,
    resident[0],
    `after ${edits / 2} and ${edits} edits: ${resident[1]}, ${resident[2]}`,
  );
}

const crashesIn = (files) => files.flatMap(({ hints }) => hints).filter(({ label }) => CRASH.test(label));

function figures(files) {
  const calls = files.flatMap((file) => file.calls);
  const numbered = calls.filter(({ label }) => NUMBER.test(label));
  const plain = numbered.filter(({ label }) => !label.includes("~"));
  const share = ({ length }) => `${length} (${((100 * length) / (calls.length || 1)).toFixed(1)}%)`;
  const times = files.map(({ elapsed }) => elapsed);
  const speed = files.length > 0 ? [ms(median(times)), ms(Math.max(...times))] : ["", ""];
  return [files.length, calls.length, share(numbered), share(plain), crashesIn(files).length, ...speed];
}

function printTable(rows) {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => String(row[column]).length)));
  const pad = (cell, column) => (column === 0 ? cell.padEnd(widths[0]) : String(cell).padStart(widths[column]));
  for (const row of rows) console.log(row.map(pad).join("  "));
}

function printRows(title, rows) {
  console.log(`${title}:`);
  for (const { where, label, source } of rows) console.log(`${where}\t${label || "-"}\t${source}`);
  console.log();
}

/** Ranked by a hash of the place, so that one seed picks much the same lines from two binaries. */
function sample(hints, size, seed) {
  return hints
    .map((hint) => ({ ...hint, rank: createHash("sha256").update(`${seed} ${hint.where}`).digest().readUInt32BE() }))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, size);
}

const { values, positionals } = parseArgs({
  options: {
    edits: { type: "string" },
    list: { type: "boolean" },
    markup: { type: "boolean" },
    sample: { type: "string" },
    seed: { type: "string", default: "1" },
  },
  allowPositionals: true,
});
const [binary, ...folders] = positionals.map((path) => resolve(path));
const isFolder = (path) => statSync(path, { throwIfNoEntry: false })?.isDirectory();
if (
  folders.length === 0 ||
  !existsSync(binary) ||
  !folders.every(isFolder) ||
  ![values.sample, values.edits].every((count = "0") => /^\d+$/.test(count))
) {
  console.error(
    "usage: node tests/bench/applications.mjs BINARY FOLDER… [--markup] [--list] [--sample N] [--seed S] [--edits N]",
  );
  process.exit(2);
}

const applications = [];
for (const folder of folders) applications.push([basename(folder), await measureApplication(binary, folder)]);
const files = applications.flatMap(([, measured]) => measured);
const calls = files.flatMap((file) => file.calls);
const hints = files.flatMap((file) => file.hints);

if (values.list) printRows("Console calls", calls);
if (values.sample) printRows(`Hints drawn with seed ${values.seed}`, sample(hints, Number(values.sample), values.seed));
if (crashesIn(files).length > 0) printRows("Crash hints", crashesIn(files));
printTable([
  ["application", "files", "calls", "numbered", "without ~", "crashes", "median", "slowest"],
  ...[...applications, ["total", files]].map(([name, measured]) => [name, ...figures(measured)]),
]);
if (values.edits) for (const folder of folders) await measureMemory(binary, folder, Number(values.edits));
