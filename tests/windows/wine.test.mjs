// Runs the Windows binary under wine. `docs/install.md` says how to build it.
// usage: LOOPLENS_EXE=path/to/looplens.exe node --test tests/windows/wine.test.mjs

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve, win32 } from "node:path";
import { after, test } from "node:test";
import { Client } from "../support/client.mjs";

assert.ok(process.env.LOOPLENS_EXE, "set LOOPLENS_EXE to the Windows binary");
const folder = mkdtempSync(join(process.env.WINEPREFIX ?? join(homedir(), ".wine"), "drive_c", "my é app "));
const root = `C:\\${basename(folder)}`;
const rootUri = `file:///c%3A/${encodeURIComponent(basename(folder))}`;
const launcher = join(folder, "launch");
writeFileSync(launcher, `#!/bin/sh\nWINEDEBUG=-all exec wine '${resolve(process.env.LOOPLENS_EXE)}' "$@"\n`, {
  mode: 0o755,
});
after(() => rmSync(folder, { recursive: true }));

const MAIN = "import { later } from './lib/later.mjs';\r\nlater(() => console.log('b'));\r\nconsole.log('a');\r\n";
const FILES = {
  ".git/HEAD": "",
  "package.json": "{}",
  "looplens.toml": 'exclude = ["src/old/"]',
  "node_modules/soon/index.js": "module.exports = (work) => process.nextTick(work);",
  "src/main.mjs": MAIN,
  "src/lib/later.mjs": "export const later = (work) => setTimeout(work);",
  "src/names.mjs": `import { fileURLToPath } from 'node:url';
import path from 'node:path';
console.log(import.meta.url);
console.log(import.meta.filename);
console.log(fileURLToPath(import.meta.url) === import.meta.filename);
console.log(path.join(import.meta.dirname, 'a/b'));`,
  "src/package.cjs": "queueMicrotask(() => console.log('job'));\nrequire('soon')(() => console.log('tick'));",
  "src/timers.cjs": `setTimeout(() => setTimeout(() => console.log('chained'), 10), 10);
setTimeout(() => console.log('single'), 30);
setTimeout(() => console.log(process.pid), 100);`,
  "src/lib/spin.js": "for (;;) await null;\r\n",
  "src/old/spin.js": "for (;;) await null;\r\n",
  "src/lock.js": `const busy = new Map();
export function take(key) { busy.set(key, Promise.resolve()); }
export async function wait(key) { while (busy.has(key)) await busy.get(key); }`,
};
for (const [name, text] of Object.entries(FILES)) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), text);
}

const looplens = (...args) => spawnSync(launcher, args, { cwd: folder, encoding: "utf8" });
const printed = (file) => JSON.parse(looplens("run", file, "--format", "json").stdout).logs.map(({ text }) => text);

test("run takes drive letters and backslashes, and follows imports and packages", () => {
  for (const file of [`${root}\\src\\main.mjs`, "src\\main.mjs", `c${root.slice(1)}/src/main.mjs`])
    assert.deepEqual(printed(file), ["a", "b"]);
  assert.deepEqual(printed("src\\package.cjs"), ["tick", "job"]);
});

test("a module knows its place as Node on Windows gives it", () => {
  assert.deepEqual(printed("src\\names.mjs"), [
    `file:///C:/${encodeURIComponent(basename(folder))}/src/names.mjs`,
    `${root}\\src\\names.mjs`,
    "true",
    `${root}\\src\\a\\b`,
  ]);
});

test("node:path gives what Node's path.win32 does, or an unknown value", () => {
  const paths = ["C:\\a\\b.js", "c:/a/../..", "a\\b/", "..\\x", "C:\\", "", "\\\\host\\share\\a", "/a", "D:a"];
  const calls = [
    ...["normalize", "dirname", "basename", "extname", "isAbsolute"].flatMap((name) =>
      paths.map((path) => [name, path]),
    ),
    ...["join", "resolve"].flatMap((name) => paths.flatMap((first) => paths.map((second) => [name, first, second]))),
  ];
  const program = `for (const [name, ...args] of ${JSON.stringify(calls)}) console.log(require('path')[name](...args));`;
  writeFileSync(join(folder, "paths.cjs"), program);
  const known = [...printed("paths.cjs").entries()].filter(([, text]) => !text.startsWith("<"));
  assert.ok(known.length > 70);
  for (const [at, text] of known) assert.equal(text, `${win32[calls[at][0]](...calls[at].slice(1))}`, `${calls[at]}`);
});

test("Node's timers may be 16 ms late", () => {
  const numbers = looplens("run", "src\\timers.cjs").stdout.match(/^#\S+/gm);
  assert.deepEqual(numbers, ["#1–2", "#1–2", "#3"]);
});

test("check proves, witnesses and excludes, and gives CI forward slashes", () => {
  const { status, stdout } = looplens("check", `${root}\\src`, "--format", "github");
  assert.equal(status, 1);
  assert.deepEqual(stdout.match(/^::\w+ file=[^,]*/gm), [
    "::warning file=src/lib/spin.js",
    "::notice file=src/lock.js",
  ]);
});

test("the server takes the URIs that VS Code sends, and prefers an open import to the disk", async () => {
  const client = new Client(launcher);
  await client.request("initialize", { capabilities: {}, rootUri });
  client.notify("initialized", {});
  const open = (name, text) => {
    const uri = `${rootUri}/${name}`;
    client.notify("textDocument/didOpen", { textDocument: { uri, languageId: "javascript", version: 1, text } });
    return uri;
  };
  const labels = async (uri) => (await client.hints(uri)).map(({ label }) => label);
  try {
    const main = open("src/main.mjs", MAIN);
    assert.deepEqual(await labels(main), ["#2 task", "#1 sync"]);
    open("src/lib/later.mjs", "export const later = (work) => work();");
    assert.deepEqual(await labels(main), ["#1 sync", "#2 sync"]);
    const spin = open("src/lib/spin.js", FILES["src/lib/spin.js"]);
    const [fix] = await client.codeActions(spin);
    assert.deepEqual(Object.keys(fix.edit.changes), [spin]);
  } finally {
    await client.stop();
  }
});
