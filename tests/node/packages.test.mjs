// The tests that need real packages. The other projects are part of `cargo test`.

import assert from "node:assert/strict";
import { copyFileSync, globSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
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

test("real source files still compile once rewritten, guards included", () => {
  const files = globSync(join(TESTS, "node_modules/{rxjs/src/**/*.ts,async/*.js,p-limit/*.js}")).sort();
  assert.ok(files.length > 300);
  const folder = mkdtempSync(join(tmpdir(), "looplens-rewritten-"));
  for (const file of files) {
    // Alone, a file's imports are missing, which is quick, and turns the guards on.
    const copy = join(folder, basename(file));
    copyFileSync(file, copy);
    const { status, stderr } = looplens(["run", copy]);
    assert.equal(status, 0, `${file}: ${stderr}`);
    rmSync(copy);
  }
  rmSync(folder, { recursive: true });
});
