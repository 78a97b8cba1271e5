// Drives a real Neovim in tmux, because only the screen shows what is drawn.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { cleanEnvironment, eventually, findProgram, folderWith, repository, serverBinary } from "./common.ts";

export const plugin = path.join(repository, "editors", "neovim");
export const ADD_PLUGIN = `vim.opt.runtimepath:append(${JSON.stringify(plugin)})`;

export class Neovim implements Disposable {
  readonly folder: string;
  readonly #socket = path.join(folderWith(), "tmux");
  readonly #environment = cleanEnvironment();

  /** Opens the first of `files`, with `init` as the whole of init.lua and `looplens` on PATH. */
  constructor(files: Record<string, string>, init = ADD_PLUGIN) {
    this.folder = folderWith(files);
    const config = folderWith({ "init.lua": init });
    fs.symlinkSync(serverBinary(), path.join(config, "looplens"));
    const tools = path.join(import.meta.dirname, "..", "node_modules", ".bin");
    this.#environment.PATH = [config, tools, process.env.PATH].join(path.delimiter);
    const command = [findProgram("nvim"), "-i", "NONE", "-u", path.join(config, "init.lua"), Object.keys(files)[0]];
    this.#tmux("new-session", "-d", "-x", "160", "-y", "40", "-c", this.folder, ...command);
  }

  [Symbol.dispose](): void {
    this.#tmux("kill-server");
  }

  type(text: string): void {
    // tmux takes a final semicolon for the end of its command.
    this.#tmux("send-keys", "-l", "--", text.replace(/;$/, "\\;"));
  }

  command(line: string): void {
    this.type(`:${line}\r`);
  }

  screen(): string {
    return this.#tmux("capture-pane", "-p");
  }

  async shows(pattern: RegExp): Promise<void> {
    await eventually(() => assert.match(this.screen(), pattern));
  }

  /** Waits until the screen starts with these lines, apart from the sign column. */
  async showsLines(annotated: string[]): Promise<void> {
    const expected = annotated.map((line) => line.replaceAll(/«(.*?)»/g, "$1 ").trim());
    await eventually(() => {
      const screen = this.screen();
      const lines = screen.split("\n").map((line) => line.replace(/^[EWIH] /, "").trim());
      assert.deepEqual(lines.slice(0, expected.length), expected, screen);
    });
  }

  /** The value of a Lua expression. */
  async evaluate(expression: string): Promise<unknown> {
    const file = path.join(folderWith(), "value");
    this.command(`lua vim.fn.writefile({ vim.json.encode(${expression}) }, "${file}")`);
    return eventually(() => JSON.parse(fs.readFileSync(file, "utf8")));
  }

  #tmux(...parameters: string[]): string {
    const options = ["-u", "-f", "/dev/null", "-S", this.#socket];
    return execFileSync("tmux", [...options, ...parameters], { env: this.#environment, encoding: "utf8" });
  }
}
