import * as vscode from "vscode";
import {
  DidChangeConfigurationNotification,
  InlayHintRefreshRequest,
  LSPErrorCodes,
  ResponseError,
} from "vscode-languageclient/node";
import { findBinary } from "./binary.ts";
import { Client } from "./client.ts";
import type { DocumentRequest, Question } from "./protocol.ts";
import { serverSettings } from "./settings.ts";

const START_TIMEOUT_MS = 30_000;

/** `outdated` means that an edit overtook the request. */
export type Answer<Result> =
  | { kind: "ok"; result: Result }
  | { kind: "outdated" }
  | { kind: "failed"; message: string };

/** The server through its starts, crashes and restarts. */
export class Server {
  readonly #changed = new vscode.EventEmitter<void>();
  /** Fires when answers may differ although no document was edited. */
  readonly onDidChange = this.#changed.event;

  readonly #extensionPath: string;
  readonly #log: vscode.LogOutputChannel;
  #client: Client | undefined;
  #failure: string | undefined;
  #lastRestart = Promise.resolve();

  constructor(extensionPath: string, log: vscode.LogOutputChannel) {
    this.#extensionPath = extensionPath;
    this.#log = log;
  }

  /** Why the server is down, if it is. */
  get failure(): string | undefined {
    return this.#failure;
  }

  restart(): Promise<void> {
    // Restarts take turns, or two quick ones would leave two servers running.
    this.#lastRestart = this.#lastRestart.then(() => this.stop()).then(() => this.#start());
    return this.#lastRestart;
  }

  async stop(): Promise<void> {
    const client = this.#client;
    this.#client = undefined;
    // The client kills a server that ignores the shutdown request, and logs that.
    if (client?.isRunning()) await client.dispose().catch(() => undefined);
  }

  async pushSettings(): Promise<void> {
    await this.#lastRestart;
    if (!this.#client?.isRunning()) return;
    await this.#client.sendNotification(DidChangeConfigurationNotification.type, {
      settings: { looplens: serverSettings() },
    });
    this.#refresh();
  }

  async ask<Result>(
    request: DocumentRequest<Result>,
    document: vscode.TextDocument,
    question: Question = {},
  ): Promise<Answer<Result>> {
    await this.#lastRestart;
    const client = this.#client;
    if (!client?.isRunning()) return { kind: "failed", message: this.#failure ?? "The server is not running." };
    try {
      const textDocument = client.code2ProtocolConverter.asTextDocumentIdentifier(document);
      return { kind: "ok", result: await client.sendRequest(request, { ...question, textDocument }) };
    } catch (error) {
      return isOutdated(error) ? { kind: "outdated" } : { kind: "failed", message: messageOf(error) };
    }
  }

  async #start(): Promise<void> {
    this.#failure = undefined;
    let binary: string;
    try {
      binary = findBinary(this.#extensionPath);
    } catch (error) {
      return this.#fail(`Looplens cannot start its server: ${messageOf(error)}`, "Open Settings");
    }

    let started = false;
    const client = new Client(binary, this.#log, () => {
      if (!started || client !== this.#client) return;
      this.#fail("The Looplens server crashed. Restart it; if it crashes again, the log says why.", "Restart");
    });
    this.#client = client;
    // Some other program may never answer, and would hold up every later restart.
    const watchdog = setTimeout(() => client.serverProcess?.kill("SIGKILL"), START_TIMEOUT_MS);
    try {
      await client.start();
    } catch {
      client.serverProcess?.kill("SIGKILL");
      const remedy = "Check that it is a looplens binary for this machine, or set looplens.server.path to one.";
      return this.#fail(`Looplens cannot start ${binary}. ${remedy}`, "Open Settings");
    } finally {
      clearTimeout(watchdog);
    }
    started = true;
    // This replaces the library's handler, so that the status item and the timeline follow too.
    client.onRequest(InlayHintRefreshRequest.type, () => this.#refresh());
    this.#changed.fire();
  }

  #refresh(): void {
    this.#client?.redrawHints();
    this.#changed.fire();
  }

  #fail(message: string, remedy: "Restart" | "Open Settings"): void {
    this.#failure = message;
    this.#log.error(message);
    this.#changed.fire();
    void vscode.window.showErrorMessage(message, remedy, "Show Log").then(async (choice) => {
      if (choice === "Restart") await this.restart();
      else if (choice === "Show Log") this.#log.show();
      else if (choice) await vscode.commands.executeCommand("workbench.action.openSettings", "looplens.server.path");
    });
  }
}

function isOutdated(error: unknown): boolean {
  const codes: number[] = [LSPErrorCodes.ContentModified, LSPErrorCodes.RequestCancelled];
  return error instanceof ResponseError && codes.includes(error.code);
}

function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
