// Builds looplens-TARGET.vsix with the server inside. LOOPLENS_BIN names a prebuilt server to use
// instead of building one, and LOOPLENS_TARGET the platform that it was built for.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { createVSIX } from "@vscode/vsce";
import { build } from "esbuild";

const extension = path.join(import.meta.dirname, "..");
const repository = path.join(extension, "..", "..");
const prebuilt = process.env.LOOPLENS_BIN;
const target = (prebuilt && process.env.LOOPLENS_TARGET) || `${process.platform}-${process.arch}`;

addServer(prebuilt || buildServer());
await bundle();
fs.copyFileSync(path.join(repository, "LICENSE"), path.join(extension, "LICENSE"));
await createVSIX({
  cwd: extension,
  packagePath: path.join(extension, `looplens-${target}.vsix`),
  target,
  dependencies: false,
  allowMissingRepository: true,
});

/** @returns {string} the binary's path as cargo reports it, since the target folder can be moved */
function buildServer() {
  const messages = execFileSync(
    "cargo",
    ["build", "--release", "--locked", "--bin", "looplens", "--message-format=json-render-diagnostics"],
    { cwd: repository, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"], maxBuffer: Infinity },
  );
  const artifacts = messages.trim().split("\n");
  return artifacts.map((line) => JSON.parse(line).executable).findLast(Boolean);
}

/** @param {string} binary */
function addServer(binary) {
  const folder = path.join(extension, "bin");
  const copy = path.join(folder, target.startsWith("win32") ? "looplens.exe" : "looplens");
  fs.rmSync(folder, { recursive: true, force: true });
  fs.mkdirSync(folder);
  fs.copyFileSync(binary, copy);
  fs.chmodSync(copy, 0o755);
}

/** Bundles the extension, with the licences that the bundled packages ask to travel with them. */
async function bundle() {
  const { metafile } = await build({
    absWorkingDir: extension,
    entryPoints: ["src/extension.ts"],
    outfile: "dist/extension.cjs",
    bundle: true,
    minify: true,
    metafile: true,
    platform: "node",
    target: "node20",
    external: ["vscode"],
  });
  const folders = Object.keys(metafile.inputs).flatMap(
    (input) => input.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? [],
  );
  const notices = [...new Set(folders)].toSorted().flatMap((folder) =>
    fs
      .readdirSync(path.join(extension, folder))
      .filter((name) => /^licen[cs]e/i.test(name))
      .map((name) => `${path.basename(folder)}\n\n${fs.readFileSync(path.join(extension, folder, name), "utf8")}`),
  );
  fs.writeFileSync(path.join(extension, "dist", "LICENSES.txt"), notices.join("\n\n"));
}
