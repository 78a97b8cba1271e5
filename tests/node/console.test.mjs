// What the console's methods print, compared with what this Node prints.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { looplens } from "./support.mjs";

const folder = mkdtempSync(join(tmpdir(), "looplens-console-"));
after(() => rmSync(folder, { recursive: true }));

/** Reports each write of the console as one text, and gives its timers a clock that only `pass` moves. */
const WATCH = `
  const texts = [];
  process.stdout.write = process.stderr.write = (text) => texts.push(text.slice(0, -1));
  process.on("exit", () => require("node:fs").writeFileSync(process.argv[1] + ".json", JSON.stringify(texts)));
  let now = 0;
  process.hrtime = ([, start] = [0, 0]) => [0, now - start];
  Atomics.wait = (_array, _index, _value, milliseconds) => void (now += milliseconds * 1e6);`;
writeFileSync(join(folder, "watch.cjs"), WATCH);

const SHARED = `
  const pass = (milliseconds) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
  const range = (length, make = (index) => index) => Array.from({ length }, (_, index) => make(index));
  class Point { x = 1; y = 2; }`;

/** @param {string} code */
function simulate(code) {
  writeFileSync(join(folder, "program.cjs"), `${SHARED}\n${code}`);
  const { stdout, stderr } = looplens(["run", "program.cjs", "--format", "json"], folder);
  assert.equal(stderr, "");
  return JSON.parse(stdout).logs;
}

/** @param {string} code */
function assertAsNode(code) {
  const texts = simulate(code).map((log) => log.text);
  execFileSync(process.execPath, ["--no-warnings", "--require", "./watch.cjs", "program.cjs"], { cwd: folder });
  assert.deepEqual(texts, JSON.parse(readFileSync(join(folder, "program.cjs.json"), "utf8")));
}

test("a group indents every line of every method, across tasks", () =>
  assertAsNode(String.raw`
    console.groupEnd();
    console.group("outer %d", 1, { a: 1 });
    console.log("two\nlines");
    console.log();
    console.groupCollapsed();
    console.error("error");
    console.count();
    console.assert(false, "oh");
    console.table([1]);
    console.dir(range(30));
    console.groupEnd();
    setTimeout(() => {
      console.warn("later");
      console.groupEnd();
      console.groupEnd();
      console.info("out");
    });`));

test("tables of records, lists, maps and sets", () =>
  assertAsNode(String.raw`
    for (const data of [
      [], {}, [1, "two", null, undefined, 3n, Symbol("s")], [{ a: 1, b: "x" }, { b: "long text", c: true }],
      [[1, 2], [3, 4, 5]], [{ a: 1 }, 5, { 2: "b", 1: "a" }], { first: { x: 1 }, second: new Point(), third: 3 },
      [, { a: 1 }, , 2], new Map([["a", 1], [{ k: 1 }, [1, 2, 3, 4, 5]]]), new Set(["a", { b: { c: 1 } }]), new Map(),
      new Uint8Array([1, 2]), [function named() {}], new Point(), range(120, (id) => ({ id, square: id * id })),
      [{ small: { a: 1, b: 2 }, large: { a: 1, b: 2, c: 3 }, nested: [[1], { a: 1 }], empty: {}, f() {} }],
      [{ date: new Date(0), pattern: /a/g, set: new Set([1, 2, 3, 4]), map: new Map([[1, 2]]), zero: -0 }],
      [{ get computed() { return 7; } }], [{ text: "two\nlines", quote: "it's" }],
      [{ 名前: "日本語", é: "e\u0301", face: "😀", hangul: "한글", sign: "✅ ❤️", family: "👨‍👩‍👧", hand: "👍🏽" }],
      "text %s", 5, null, undefined, function f() {},
    ]) console.table(data);
    console.table([{ a: 1, b: 2, c: 3 }, 4, { c: 5 }], ["c", "missing", "a"]);
    console.table([{ a: 1 }], []);
    console.table();
    try { console.table([], "a"); } catch (error) { console.log(error.code, error.message); }`));

test("iterators of maps and sets are shown without being used up", () =>
  assertAsNode(String.raw`
    const long = "a text that is long enough to need a line to itself, and then some more";
    const makers = [
      () => new Map([["a", { x: 1 }], [{ k: 1 }, [1, 2]], ["c", 3]]), () => new Set([1, [2], "three"]), () => new Map(),
      () => new Map([[long, { long }], ["b", long]]), () => new Set(range(120)),
    ];
    for (const make of makers) for (const method of ["keys", "values", "entries"]) for (const taken of [0, 1, 200]) {
      const collection = make(), iterator = collection[method]();
      range(taken, () => iterator.next());
      // The entry that it stands at is gone.
      if (taken === 1) collection.delete(collection.keys().next().value);
      console.table(iterator);
      console.dir(iterator);
      console.dir({ in: iterator, deeper: { in: iterator } }, { depth: 1, maxArrayLength: 2 });
      console.log([...iterator].length);
    }
    console.log(new Set([1]).values(), Object.assign(new Map([[1, 2]]).entries(), { extra: true }));`));

test("dir lays values out over lines", () =>
  assertAsNode(String.raw`
    const cycle = { name: "a name that is long enough to matter", list: range(4) };
    cycle.self = cycle;
    const deep = { a: { b: { c: { d: { e: [1, { f: 2 }] } } } }, empty: {}, z: [] };
    const custom = { a: 1, [Symbol.for("nodejs.util.inspect.custom")]: () => "custom" };
    const users = range(3, (id) => ({ id, name: "user number " + id, tags: ["a", "b"], address: { city: "Oslo" } }));
    const values = [
      "text %s", 5, undefined, null, cycle, deep, custom, users, new Point(), () => {}, Promise.resolve(users),
      new Map(users.map((user) => [user.name, user])), new Set(range(30)), new Uint8Array(40), [1, , , 4],
      Object.assign(function f() {}, { users }), Object.assign(Object.create(null), users[1]),
      Object.assign(range(8), { extra: true }), range(12, () => range(3)), range(9, (n) => "語".repeat(n)),
      { text: "a line of some length\n".repeat(5) }, "a line of some length\n".repeat(5), { b: 1, a: { d: 1, c: 2 } },
      Object.fromEntries(range(130, (n) => ["key" + n, n])),
    ];
    const options = [
      undefined, { depth: null }, { depth: 0 }, { depth: -1 }, { depth: 4, breakLength: 40 }, { compact: false },
      { breakLength: Infinity }, { compact: 1 }, { maxArrayLength: 2 }, { maxStringLength: 4 }, { sorted: true },
      { customInspect: true },
    ];
    for (const each of options) for (const value of values) console.dir(value, each);
    console.dir();`));

test("dir breaks lines and sets columns at Node's very lengths", () =>
  assertAsNode(String.raw`
    for (const length of [6, 7, 16, 17, 26, 27, 100, 101, 130]) {
      for (const make of [(n) => n, (n) => n ** 3, (n) => "ab".repeat(n % 7), (n) => (n % 2 ? n : "x")]) {
        console.dir(range(length, make));
      }
    }
    console.dir(range(130), { maxArrayLength: null });
    for (let length = 35; length < 70; length++) {
      const text = "x".repeat(length);
      const cycle = { text };
      cycle.c = cycle;
      const values = [{ text }, { in: [text] }, Object.assign(new Point(), { text }), Object.assign(() => {}, { text })];
      for (const value of [...values, cycle]) console.dir(value);
    }`));

test("timers print durations from microseconds to hours", () =>
  assertAsNode(`
    for (const duration of [0, 0.25, 5, 999.5, 1000, 1234, 59999, 60000, 65432, 754321, 3600000, 36061001]) {
      console.time();
      pass(duration);
      console.timeEnd();
    }
    for (const label of ["100%s", 7, null, { toString: () => "own" }]) {
      console.time(label);
      pass(2);
      console.timeLog(label, "%d", { a: 1 });
      pass(3);
      console.timeEnd(label);
    }`));

test("a misused label is a warning of the process, and no log", () =>
  assertAsNode(`
    process.on("warning", (warning) => console.log(warning.message));
    console.timeEnd("none");
    console.timeLog("none");
    console.time("twice");
    pass(1);
    console.time("twice");
    console.timeEnd("twice");`));

test("an unknown value is named in its cell, and costs no certainty", () => {
  const logs = simulate(`
    console.table([{ home: process.env.HOME }, process.env.USER]);
    console.table(process.env.HOME, process.env.USER);
    console.dir({ home: process.env.HOME }, process.env.USER);`);
  assert.match(logs[0].text, /│ 0 +│ <process\.env\.HOME> │ +│\n│ 1 +│ +│ <process\.env\.USER> │/);
  assert.deepEqual(
    logs.slice(1).map((log) => log.text),
    ["<process.env.HOME>", "{ home: <process.env.HOME> }"],
  );
  assert.ok(logs.every((log) => !log.assumed));
});

test("a module's namespace shows its exports", () => {
  writeFileSync(join(folder, "exports.mjs"), "export let count = 1; export function add() {} export default [2];");
  assertAsNode(`import("./exports.mjs").then((namespace) => console.dir(namespace, { breakLength: 200 }));`);
});
