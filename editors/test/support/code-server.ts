// Runs code-server with the packaged extension installed, and a Chromium to look at it.
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { type Browser, chromium } from "playwright-core";
import { cleanEnvironment, eventually, findProgram, folderWith, PATIENCE_MS, repository, writeFile } from "./common.ts";
import { Workbench } from "./workbench.ts";

const QUIET_SETTINGS = {
  "telemetry.telemetryLevel": "off",
  "workbench.startupEditor": "none",
  "workbench.tips.enabled": false,
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "chat.disableAIFeatures": true,
  "git.enabled": false,
  "typescript.disableAutomaticTypeAcquisition": true,
  "security.workspace.trust.startupPrompt": "never",
  // Typed text must arrive as typed, and must not reach the disk.
  "editor.quickSuggestions": { other: "off" },
  "editor.suggestOnTriggerCharacters": false,
  "editor.parameterHints.enabled": false,
  "files.autoSave": "off",
  "editor.minimap.enabled": false,
};

const CHROMIUM_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

export interface Options {
  /** Whether every folder is trusted; otherwise each opens in Restricted Mode. */
  trusted: boolean;
  settings?: Record<string, unknown>;
}

export class CodeServer implements AsyncDisposable {
  readonly #data: string;
  readonly #process: ChildProcess;
  #output = "";
  #browser: Browser | undefined;

  constructor({ trusted, settings }: Options) {
    this.#data = folderWith({ "User/settings.json": JSON.stringify({ ...QUIET_SETTINGS, ...settings }) });
    this.setMachineSettings({});
    const program = findProgram("code-server");
    // Its launcher takes the first node on PATH. No looplens is on this one.
    const PATH = [path.dirname(program), "/usr/bin", "/bin"].join(path.delimiter);
    const env = { ...cleanEnvironment(), PATH, EXTENSIONS_GALLERY: "{}" };
    const folders = ["--user-data-dir", this.#data, "--extensions-dir", path.join(this.#data, "extensions")];
    const vsix = path.join(repository, "editors", "vscode", `looplens-${process.platform}-${process.arch}.vsix`);
    execFileSync(program, [...folders, "--install-extension", vsix], { env });

    const flags = ["--bind-addr=127.0.0.1:0", "--auth=none", "--disable-telemetry", "--disable-update-check"];
    flags.push("--disable-proxy", ...(trusted ? ["--disable-workspace-trust"] : []));
    this.#process = spawn(program, [...folders, ...flags], { env, detached: true });
    for (const stream of [this.#process.stdout, this.#process.stderr]) {
      stream?.on("data", (chunk) => (this.#output += chunk));
    }
  }

  setMachineSettings(settings: Record<string, unknown>): void {
    writeFile(path.join(this.#data, "Machine", "settings.json"), JSON.stringify(settings));
  }

  /** The binary that came in the .vsix. */
  bundledServer(): string {
    return fs.globSync(path.join(this.#data, "extensions", "*", "bin", "looplens"))[0];
  }

  async open(folder: string, file: string, deviceScaleFactor = 1): Promise<Workbench> {
    const host = await eventually(() => {
      const address = this.#output.match(/listening on http:\/\/(127\.0\.0\.1:\d+)/);
      if (!address) throw new Error(`code-server did not start:\n${this.#output}`);
      return address[1];
    });
    this.#browser ??= await chromium.launch({ executablePath: findProgram("chromium"), args: CHROMIUM_FLAGS });
    const page = await this.#browser.newPage({ viewport: { width: 1400, height: 800 }, deviceScaleFactor });
    page.setDefaultTimeout(PATIENCE_MS);
    const payload = JSON.stringify([["openFile", `vscode-remote://${host}${path.join(folder, file)}`]]);
    await page.goto(`http://${host}/?${new URLSearchParams({ folder, payload })}`);
    return new Workbench(page);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#browser?.close();
    if (this.#process.exitCode !== null) return;
    // The whole group, or its extension hosts would outlive it.
    process.kill(-this.#process.pid!, "SIGKILL");
    await once(this.#process, "exit");
  }
}
