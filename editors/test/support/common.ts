import assert from "node:assert/strict";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** Generous, because it is only ever used up by a test that fails. */
export const PATIENCE_MS = 90_000;
const POLL_MS = 100;

export const repository = path.join(import.meta.dirname, "..", "..", "..");

export function serverBinary(): string {
  assert.ok(process.env.LOOPLENS_BIN, "set LOOPLENS_BIN to a built looplens binary");
  return fs.realpathSync(process.env.LOOPLENS_BIN);
}

export function findProgram(name: string): string {
  const candidates = (process.env.PATH ?? "").split(path.delimiter).map((folder) => path.join(folder, name));
  const found = candidates.find((candidate) => fs.existsSync(candidate));
  assert.ok(found, `${name} is not on PATH`);
  return found;
}

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "looplens-"));
process.on("exit", () => fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));

/** A new folder holding these files. It is removed when the process ends. */
export function folderWith(files: Record<string, string> = {}): string {
  const folder = fs.mkdtempSync(path.join(scratch, "t"));
  for (const [name, text] of Object.entries(files)) writeFile(path.join(folder, name), text);
  return folder;
}

export function writeFile(file: string, text: string): void {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  // Executable, so that a fixture can stand in for a program.
  fs.writeFileSync(file, text, { mode: 0o755 });
}

/** An environment in which an editor finds none of the developer's own configuration. */
export function cleanEnvironment(): NodeJS.ProcessEnv {
  const home = folderWith();
  const folders = ["CONFIG", "DATA", "STATE", "CACHE"].map((kind) => [`XDG_${kind}_HOME`, path.join(home, kind)]);
  // With the server's usual time limit, a busy machine would get other hints.
  const limit = { LOOPLENS_TIME_LIMIT: String(PATIENCE_MS) };
  return { HOME: home, LANG: "C.UTF-8", PATH: process.env.PATH, ...limit, ...Object.fromEntries(folders) };
}

/** Repeats `check` until it stops throwing. */
export async function eventually<T>(check: () => T | Promise<T>): Promise<T> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(POLL_MS);
    }
  }
}
