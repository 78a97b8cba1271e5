// Each kind of contradiction is found, including those that no binary at hand commits.
import assert from "node:assert/strict";
import { test } from "node:test";
import { judge } from "./judge.mjs";

const marks = (order) => order?.split(" ").map((letter) => `@${letter}`);

/** The verdict on a label for `@a`. Entries are calls of `save`. */
function verdictOn(label, ...runs) {
  return judge(
    { source: "console.log('@a');", worlds: runs.map(({ entry }) => ({ entry: entry ? ["save"] : [] })) },
    runs.map(({ main, entry, ending }) => ({ main: marks(main), entry: marks(entry), ending })),
    [{ line: 0, character: 0, label }],
  );
}

const CASES = [
  ["#1 sync", false, { main: "a" }, { main: "b" }],
  ["#1 sync", true, { main: "a" }, { main: "b a" }],
  ["#1 sync", false, { main: "a" }, { main: "b a", ending: "outside" }],
  ["~#1 sync", false, { main: "b a" }],
  ["#1–2 task", false, { main: "a" }, { main: "b a" }],
  ["#1–2 task", true, { main: "b b a" }],
  ["or #1", true, { main: "b a" }],
  ["or ~#1", false, { main: "b a" }],
  ["#1, #2 …", false, { main: "a a b a" }],
  ["#1 sync, #2 microtask …", true, { main: "a b a" }],
  ["#1 sync", false, { main: "a", entry: "b a" }],
  ["save() #1", false, { main: "b a", entry: "a" }],
  ["save() or #1 sync", true, { entry: "b a" }],
  ["error() #1", false, { main: "b a", entry: "b a" }],
  ["never", false, { main: "b" }],
  ["never", true, { entry: "a" }],
  ["uncaught TypeError", false, { ending: "crash" }, { ending: "outside" }],
  ["uncaught TypeError", true, { ending: "crash" }, { main: "b" }],
];

for (const [label, isContradicted, ...runs] of CASES) {
  test(`'${label}' against ${JSON.stringify(runs)}`, () => {
    assert.equal(verdictOn(label, ...runs).contradictions.length > 0, isContradicted);
  });
}

test("only a plain number of the matching run counts towards the share", () => {
  const vague = (label) => verdictOn(label, { main: "a" }).vague.length;
  assert.deepEqual(["#1", "or #1", "~#1", "#1–2", "save() #1", ""].map(vague), [0, 0, 1, 1, 1, 1]);
});
