// Asks the real language server for a program's hints, in a folder that lacks the hidden module.
import { execFileSync } from "node:child_process";
import { accessSync, constants, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "../../support/client.mjs";
import { temporaryFolder } from "./observe.mjs";

const TIME_LIMIT_MS = 30_000;

/** @typedef {{ line: number, character: number, label: string }} Hint */

const labelText = (label) => (typeof label === "string" ? label : label.map(({ value }) => value).join(""));

export class Server {
  #folder;
  #client;

  constructor(binary) {
    accessSync(binary, constants.X_OK);
    this.binary = binary;
    this.#folder = temporaryFolder();
  }

  /** @returns {Promise<Hint[] | Error>} A failure is a result for this program, so that the others are still judged. */
  async hints({ seed, source, fileName }) {
    const client = (this.#client ??= await Client.start(this.binary, this.#folder));
    // A request to a server that has died is reported below.
    client.process.stdin.removeAllListeners("error").on("error", () => {});
    let timer;
    const timeout = new Promise((_, reject) => {
      timer = setTimeout(reject, TIME_LIMIT_MS, new Error("no answer in time"));
    });
    try {
      const uri = client.open(join(this.#folder, `${seed}-${fileName}`), source);
      const hints = await Promise.race([client.hints(uri), timeout]);
      client.close(uri);
      return (hints ?? []).map(({ position, label }) => ({ ...position, label: labelText(label) }));
    } catch (error) {
      client.process.kill("SIGKILL");
      this.#client = undefined;
      return error;
    } finally {
      clearTimeout(timer);
    }
  }

  /** @returns {{ outputs: { logs: string[] }[], complete: boolean }} */
  run({ source, fileName }) {
    const file = join(this.#folder, fileName);
    writeFileSync(file, source);
    return JSON.parse(execFileSync(this.binary, ["run", file, "--format", "json"], { maxBuffer: 1 << 28 }));
  }

  async stop() {
    rmSync(this.#folder, { recursive: true, force: true });
    await this.#client?.stop();
  }
}
