import assert from "node:assert/strict";
import { execFileSync, spawnSync, type SpawnSyncReturns } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { cleanEnvironment, folderWith, repository, serverBinary, writeFile } from "./support/common.ts";
import { ORDER, source, STARVING } from "./support/programs.ts";

// Offline, so that nothing but the tarballs can supply the binary.
const env = { ...cleanEnvironment(), npm_config_offline: "true" };
const packer = path.join(repository, "npm", "pack.mjs");
const packed = execFileSync(process.execPath, [packer, serverBinary(), folderWith()], { env, encoding: "utf8" });
const [launcher, platformPackage] = packed.trim().split("\n");

function projectWith(...tarballs: string[]): string {
  const project = folderWith({ "package.json": "{}" });
  execFileSync("npm", ["install", "--save-dev", "--no-audit", ...tarballs], { cwd: project, env });
  return project;
}

function npx(project: string, parameters: string[], input = ""): SpawnSyncReturns<string> {
  return spawnSync("npx", ["--no", "--", "looplens", ...parameters], { cwd: project, env, input, encoding: "utf8" });
}

test("the installed tarballs pass on arguments, input, output and the exit status", () => {
  const project = projectWith(launcher, platformPackage);
  const { logs } = JSON.parse(npx(project, ["run", "-", "--format", "json"], source(ORDER)).stdout);
  const texts = logs.map((log: { text: string }) => log.text);
  assert.deepEqual(texts, ["script", "promise", "timeout"]);

  writeFile(path.join(project, "order.js"), source(ORDER));
  assert.equal(npx(project, ["check"]).status, 0);
  writeFile(path.join(project, "a spin.js"), source(STARVING));
  const found = npx(project, ["check", "a spin.js"]);
  assert.equal(found.status, 1);
  assert.match(found.stdout, /microtask-starvation/);
});

test("without its binary the launcher says what to do, and does not look clean", () => {
  const { status, stderr } = npx(projectWith(launcher), ["check"]);
  assert.equal(status, 2);
  assert.match(stderr, /@looplens\/\S+, which holds the binary, is not installed\. Install again/);
});

function manifest(folder: string): { version: string; optionalDependencies: Record<string, string> } {
  return JSON.parse(fs.readFileSync(path.join(repository, folder, "package.json"), "utf8"));
}

test("every package has the binary's version", () => {
  const version = execFileSync(serverBinary(), ["--version"], { encoding: "utf8" }).trim().split(" ")[1];
  const npm = manifest("npm/looplens");
  const versions = [npm.version, ...Object.values(npm.optionalDependencies), manifest("editors/vscode").version];
  assert.deepEqual(new Set(versions), new Set([version]));
});

test("the release workflow builds every platform that the launcher depends on", () => {
  const workflow = fs.readFileSync(path.join(repository, ".github", "workflows", "release.yml"), "utf8");
  const built = [...workflow.matchAll(/\{ target: ([\w-]+)/g)].map((match) => `@looplens/${match[1]}`);
  assert.deepEqual(new Set(built), new Set(Object.keys(manifest("npm/looplens").optionalDependencies)));
});
