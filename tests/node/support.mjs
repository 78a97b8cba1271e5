import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join, resolve } from "node:path";

assert.ok(process.env.LOOPLENS_BIN, "set LOOPLENS_BIN to a built looplens binary");
export const BINARY = resolve(process.env.LOOPLENS_BIN);
export const TESTS = join(import.meta.dirname, "..");

export const looplens = (args, cwd) => spawnSync(BINARY, args, { cwd, maxBuffer: Infinity, encoding: "utf8" });
