#!/usr/bin/env node
// Runs the binary from this platform's optional package.
import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { constants } from "node:os";

/** The status by which looplens says that it could not do its job; 1 would mean findings. */
const FAILED = 2;
/** @type {NodeJS.Signals[]} */
const FORWARDED = ["SIGINT", "SIGTERM", "SIGHUP"];

const binary = findBinary();
const child = spawn(binary, process.argv.slice(2), { stdio: "inherit" });
for (const signal of FORWARDED) process.on(signal, () => child.kill(signal));
child.on("error", (error) => fail(`cannot run ${binary}: ${error.message}`));
child.on("exit", (status, signal) => process.exit(signal ? 128 + constants.signals[signal] : status));

/** @returns {string} */
function findBinary() {
  const require = createRequire(import.meta.url);
  const platform = `${process.platform}-${process.arch}`;
  const name = `@looplens/${platform}`;
  if (!(name in require("../package.json").optionalDependencies)) {
    fail(`there is no prebuilt binary for ${platform}. Build one from source with cargo.`);
  }
  try {
    return require.resolve(`${name}/looplens${process.platform === "win32" ? ".exe" : ""}`);
  } catch {
    return fail(`${name}, which holds the binary, is not installed. Install again without --omit=optional.`);
  }
}

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(`looplens: ${message}`);
  process.exit(FAILED);
}
