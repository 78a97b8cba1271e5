// Packs the launcher, and one platform's package around a built binary.
import { execSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

const [binary, destination, target = `${process.platform}-${process.arch}`] = process.argv.slice(2);
const launcher = path.join(import.meta.dirname, "looplens");
const manifest = JSON.parse(fs.readFileSync(path.join(launcher, "package.json"), "utf8"));
const name = `@looplens/${target}`;

if (!binary || !destination || !(name in manifest.optionalDependencies)) {
  const targets = Object.keys(manifest.optionalDependencies).map((dependency) => path.basename(dependency));
  console.error(`usage: node npm/pack.mjs BINARY OUTPUT_FOLDER [${targets.join("|")}]`);
  process.exit(2);
}

pack(destination, (folder) => fs.cpSync(launcher, folder, { recursive: true }));
pack(destination, (folder) => {
  const [platform, cpu] = target.split("-");
  const copy = path.join(folder, platform === "win32" ? "looplens.exe" : "looplens");
  fs.copyFileSync(binary, copy);
  fs.chmodSync(copy, 0o755);
  const platformManifest = {
    name,
    version: manifest.version,
    description: `The looplens binary for ${target}`,
    license: manifest.license,
    os: [platform],
    cpu: [cpu],
    // Yarn would otherwise keep the binary in a zip file, where it cannot run.
    preferUnplugged: true,
  };
  fs.writeFileSync(path.join(folder, "package.json"), JSON.stringify(platformManifest, null, 2));
});

/**
 * @param {string} output the folder that gets the tarball
 * @param {(folder: string) => void} fill writes the package's files
 */
function pack(output, fill) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "looplens-pack-"));
  try {
    fill(folder);
    fs.copyFileSync(path.join(import.meta.dirname, "..", "LICENSE"), path.join(folder, "LICENSE"));
    // Through a shell, since npm is a batch file on Windows.
    const tarball = execSync("npm pack --loglevel=error", { cwd: folder, encoding: "utf8" }).trim();
    fs.cpSync(path.join(folder, tarball), path.join(output, tarball));
    console.log(path.join(output, tarball));
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}
