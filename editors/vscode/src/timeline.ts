import path from "node:path";
import * as vscode from "vscode";
import { isServed, timelineRequest } from "./protocol.ts";
import { Refresher } from "./refresher.ts";
import type { Server } from "./server.ts";

/** The "Show Timeline" command. It keeps one panel, for the file that it was last used on. */
export class Timeline implements vscode.Disposable {
  readonly #server: Server;
  #panel: Panel | undefined;

  constructor(server: Server) {
    this.#server = server;
  }

  /** The title button passes its own editor's `uri`, which need not be the active one. */
  show(uri?: vscode.Uri): void {
    const editor = uri ? editorsOf(uri)[0] : vscode.window.activeTextEditor;
    if (!editor || !isServed(editor.document)) {
      void vscode.window.showInformationMessage("Open a JavaScript or TypeScript file to see its timeline.");
      return;
    }
    const previous = this.#panel;
    this.#panel = new Panel(this.#server, editor);
    previous?.dispose();
  }

  dispose(): void {
    this.#panel?.dispose();
  }
}

/** The server's page for one document, beside that document. */
class Panel implements vscode.Disposable {
  readonly #refresher = new Refresher((isCurrent) => this.#update(isCurrent));
  readonly #currentLine = vscode.window.createTextEditorDecorationType({
    isWholeLine: true,
    backgroundColor: new vscode.ThemeColor("editor.stackFrameHighlightBackground"),
  });
  readonly #server: Server;
  readonly #document: vscode.TextDocument;
  readonly #title: string;
  readonly #view: vscode.WebviewPanel;
  #hasTimeline = false;

  constructor(server: Server, { document, viewColumn }: vscode.TextEditor) {
    this.#server = server;
    this.#document = document;
    this.#title = `Timeline: ${path.basename(document.fileName)}`;
    this.#view = vscode.window.createWebviewPanel(
      "looplens.timeline",
      this.#title,
      { viewColumn: viewColumn ? viewColumn + 1 : vscode.ViewColumn.Beside, preserveFocus: true },
      // The page is self-contained, and holds the reader's step while another tab covers it.
      { enableScripts: true, localResourceRoots: [], retainContextWhenHidden: true },
    );
    const owned = vscode.Disposable.from(
      this.#refresher,
      this.#currentLine,
      server.onDidChange(() => this.#refresher.soon()),
      this.#view.webview.onDidReceiveMessage((message) => this.#receive(message)),
      this.#view.onDidChangeViewState(() => this.#refresher.soon()),
      vscode.workspace.onDidChangeTextDocument((change) => {
        if (change.document !== document || change.contentChanges.length === 0) return;
        this.#light([]);
        this.#refresher.soon();
      }),
      vscode.workspace.onDidCloseTextDocument((closed) => {
        if (closed === document) this.dispose();
      }),
    );
    this.#view.onDidDispose(() => owned.dispose());
    this.#refresher.now();
  }

  dispose(): void {
    this.#view.dispose();
  }

  async #update(isCurrent: () => boolean): Promise<void> {
    if (!this.#view.visible) return this.#light([]);
    const answer = await this.#server.ask(timelineRequest, this.#document);
    if (!isCurrent()) return;
    if (answer.kind === "outdated") return this.#refresher.soon();
    if (answer.kind === "ok") {
      this.#hasTimeline = true;
      this.#view.title = this.#title;
      this.#view.webview.html = answer.result.html;
    } else if (this.#hasTimeline) {
      // Half-typed code rarely parses, and the last timeline is of more use than an error.
      this.#view.title = `${this.#title} (out of date)`;
    } else {
      this.#view.webview.html = notice(answer.message);
    }
  }

  #receive(message: { type?: unknown; line?: unknown } | null): void {
    if (message?.type !== "reveal") return;
    const { line } = message;
    const exists = typeof line === "number" && Number.isInteger(line) && line >= 0 && line < this.#document.lineCount;
    this.#light(exists ? [this.#document.lineAt(line).range] : []);
  }

  #light(lines: [vscode.Range] | []): void {
    for (const editor of editorsOf(this.#document.uri)) {
      editor.setDecorations(this.#currentLine, lines);
      if (!lines[0]) continue;
      // Only the start, so that a long line does not scroll the editor sideways.
      const start = new vscode.Range(lines[0].start, lines[0].start);
      editor.revealRange(start, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
    }
  }
}

function editorsOf(uri: vscode.Uri): vscode.TextEditor[] {
  return vscode.window.visibleTextEditors.filter((editor) => editor.document.uri.toString() === uri.toString());
}

/** The reason may quote the user's code, so it is escaped. */
function notice(reason: string): string {
  const text = reason.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  return `<!doctype html>
<html lang="en">
  <head><meta http-equiv="Content-Security-Policy" content="default-src 'none'"></head>
  <body><h3>No timeline yet</h3><p>${text}</p></body>
</html>`;
}
