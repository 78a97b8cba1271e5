import * as vscode from "vscode";
import { isServed, runtimeNames, type Status, statusRequest } from "./protocol.ts";
import { Refresher } from "./refresher.ts";
import type { Server } from "./server.ts";

/** The status bar item: the runtime assumed for the active file, or why there are no hints. */
export class StatusItem implements vscode.Disposable {
  readonly #item = vscode.window.createStatusBarItem("status", vscode.StatusBarAlignment.Right, 100);
  readonly #refresher = new Refresher((isCurrent) => this.#update(isCurrent));
  readonly #server: Server;
  readonly #owned: vscode.Disposable;

  constructor(server: Server) {
    this.#server = server;
    this.#item.name = "Looplens";
    this.#owned = vscode.Disposable.from(
      this.#item,
      this.#refresher,
      server.onDidChange(() => this.#refresher.now()),
      vscode.window.onDidChangeActiveTextEditor(() => this.#refresher.now()),
      // A change of language reopens the document in the same editor.
      vscode.workspace.onDidOpenTextDocument(() => this.#refresher.soon()),
      vscode.workspace.onDidChangeTextDocument(({ document }) => {
        if (document === vscode.window.activeTextEditor?.document) this.#refresher.soon();
      }),
    );
  }

  dispose(): void {
    this.#owned.dispose();
  }

  async #update(isCurrent: () => boolean): Promise<void> {
    const document = vscode.window.activeTextEditor?.document;
    if (!document || !isServed(document)) return this.#item.hide();

    const answer = await this.#server.ask(statusRequest, document);
    if (!isCurrent()) return;
    if (this.#server.failure) {
      this.#show("$(error) Looplens: stopped", `${this.#server.failure}\nClick to restart.`, "looplens.restart");
    } else if (answer.kind === "failed") {
      this.#show("$(warning) Looplens", answer.message, undefined);
    } else if (answer.kind === "outdated") {
      this.#refresher.soon();
    } else {
      this.#showStatus(answer.result);
    }
  }

  #showStatus(status: Status): void {
    if (status.simulationOff !== null) {
      const command = vscode.workspace.isTrusted ? undefined : "workbench.trust.manage";
      return this.#show("$(circle-slash) Looplens: no simulation", status.simulationOff, command);
    }
    const name = runtimeNames[status.runtime];
    const kind = status.module ? "ES module" : status.runtime === "node" ? "CommonJS" : "script";
    const tooltip = `${name}, ${kind}: ${status.reason}.\nClick to switch the runtime.`;
    this.#show(`Looplens: ${name}`, tooltip, "looplens.selectRuntime");
  }

  #show(text: string, tooltip: string, command: string | undefined): void {
    this.#item.text = text;
    this.#item.tooltip = tooltip;
    this.#item.command = command;
    this.#item.show();
  }
}
