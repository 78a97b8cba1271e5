// The projects that need real packages. The others are part of `cargo test`.

import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { TESTS, looplens } from "./support.mjs";

const entries = globSync(join(TESTS, "projects/package-*/main.*"));
assert.ok(entries.length >= 4);

for (const entry of entries) {
  test(`${dirname(entry)} prints in Node's order, with plain numbers`, () => {
    const { logs } = JSON.parse(looplens(["run", entry, "--runtime", "node", "--format", "json"]).stdout);
    assert.equal(
      logs.map(({ text }) => `${text}\n`).join(""),
      readFileSync(join(dirname(entry), "expected.txt"), "utf8"),
    );
    assert.deepEqual(
      logs.filter((log) => log.range || log.assumed),
      [],
    );
  });
}
