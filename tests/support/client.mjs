// A small LSP client that drives the real server over stdio.

import { spawn } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { pathToFileURL } from "node:url";

const WHOLE_FILE = { start: { line: 0, character: 0 }, end: { line: 1e9, character: 0 } };

export class Client {
  #pending = new Map();
  #nextId = 0;
  #input = Buffer.alloc(0);
  #versions = new Map();
  diagnostics = new Map();

  static async start(binary, folder, variables) {
    const client = new Client(binary, variables);
    await client.request("initialize", { capabilities: {}, rootUri: pathToFileURL(folder).href });
    client.notify("initialized", {});
    return client;
  }

  constructor(binary, variables = {}) {
    this.process = spawn(binary, ["lsp"], {
      env: { ...process.env, ...variables },
      stdio: ["pipe", "pipe", "inherit"],
    });
    this.process.stdout.on("data", (chunk) => this.#read(chunk));
    this.process.on("exit", () =>
      this.#pending.forEach((answer) => answer({ error: { message: "the server ended" } })),
    );
  }

  #read(chunk) {
    this.#input = Buffer.concat([this.#input, chunk]);
    for (;;) {
      const start = this.#input.indexOf("\r\n\r\n") + 4;
      const end = start + Number(/\d+/.exec(this.#input.toString("ascii", 0, start)));
      if (start < 4 || end > this.#input.length) return;
      const message = JSON.parse(this.#input.toString("utf8", start, end));
      this.#input = this.#input.subarray(end);
      if (message.method === "textDocument/publishDiagnostics")
        this.diagnostics.set(message.params.uri, message.params.diagnostics);
      if (message.method) continue;
      this.#pending.get(message.id)(message);
      this.#pending.delete(message.id);
    }
  }

  #send(message) {
    const body = JSON.stringify({ jsonrpc: "2.0", ...message });
    this.process.stdin.write(`Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`);
  }

  notify(method, params) {
    this.#send({ method, params });
  }

  request(method, params) {
    return new Promise((resolve, reject) => {
      this.#pending.set(++this.#nextId, ({ result, error }) =>
        error ? reject(new Error(error.message)) : resolve(result),
      );
      this.#send({ id: this.#nextId, method, params });
    });
  }

  open(path, text) {
    const uri = pathToFileURL(path).href;
    this.#versions.set(uri, 1);
    this.notify("textDocument/didOpen", { textDocument: { uri, languageId: "javascript", version: 1, text } });
    return uri;
  }

  change(uri, text) {
    const version = this.#versions.get(uri) + 1;
    this.#versions.set(uri, version);
    this.notify("textDocument/didChange", { textDocument: { uri, version }, contentChanges: [{ text }] });
  }

  close(uri) {
    this.notify("textDocument/didClose", { textDocument: { uri } });
  }

  hints(uri, range = WHOLE_FILE) {
    return this.request("textDocument/inlayHint", { textDocument: { uri }, range });
  }

  codeActions(uri) {
    return this.request("textDocument/codeAction", {
      textDocument: { uri },
      range: WHOLE_FILE,
      context: { diagnostics: [] },
    });
  }

  /** The server and its workers together: resident megabytes now and at their peak, and CPU ticks. Linux only. */
  usage() {
    const { pid } = this.process;
    const children = readdirSync(`/proc/${pid}/task`).flatMap((task) =>
      readOrEmpty(`/proc/${pid}/task/${task}/children`).split(" "),
    );
    const sum = (measure) => [pid, ...children.filter(Boolean)].reduce((total, id) => total + (measure(id) || 0), 0);
    const megabytes = (field) =>
      sum((id) => new RegExp(`${field}:\\s+(\\d+)`).exec(readOrEmpty(`/proc/${id}/status`))?.[1] / 1024);
    const ticks = sum((id) =>
      readOrEmpty(`/proc/${id}/stat`)
        .split(" ")
        .slice(13, 15)
        .reduce((a, b) => a + Number(b), 0),
    );
    return { resident: megabytes("VmRSS"), peak: megabytes("VmHWM"), ticks };
  }

  async stop() {
    await this.request("shutdown");
    this.notify("exit");
  }
}

/** A thread or a worker may end while it is being looked at. */
function readOrEmpty(path) {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}
