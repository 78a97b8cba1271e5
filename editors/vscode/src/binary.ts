import { existsSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { serverPath } from "./settings.ts";

/** The absolute path of the server. Throws a message for the user when there is none. */
export function findBinary(extensionPath: string): string {
  const configured = serverPath();
  if (configured === "") return bundled(extensionPath);

  const remedy = "Correct looplens.server.path, or clear it to use the bundled server.";
  const binary = configured.replace(/^~(?=[/\\])/, homedir);
  // A relative path could resolve to a file that came with the workspace.
  if (!path.isAbsolute(binary)) throw new Error(`${configured} is not an absolute path. ${remedy}`);
  if (!existsSync(binary)) throw new Error(`${binary} does not exist. ${remedy}`);
  return binary;
}

function bundled(extensionPath: string): string {
  const binary = path.join(extensionPath, "bin", process.platform === "win32" ? "looplens.exe" : "looplens");
  if (existsSync(binary)) return binary;
  throw new Error(
    `the bundled binary is missing. Install the extension for ${process.platform}-${process.arch} again, ` +
      "or set looplens.server.path.",
  );
}
