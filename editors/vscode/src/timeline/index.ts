import * as vscode from "vscode";
import { isServed, NOT_SERVED, type Run } from "../protocol.ts";
import type { Server } from "../server.ts";
import { editorsOf } from "./highlight.ts";
import { Panel } from "./panel.ts";

/** Keeps one timeline panel, and points it at the file that the user is looking at. */
export class Timeline implements vscode.Disposable {
  readonly #server: Server;
  readonly #listeners = vscode.Disposable.from(
    vscode.window.onDidChangeActiveTextEditor(() => this.#follow()),
    // A file that is renamed while the panel has the focus gets a new editor, but not an active one.
    vscode.window.onDidChangeVisibleTextEditors(() => this.#follow()),
    // A change of language reopens the document in the same editor.
    vscode.workspace.onDidOpenTextDocument(() => this.#follow()),
  );
  #panel: Panel | undefined;

  constructor(server: Server) {
    this.#server = server;
  }

  /** The title button passes its own editor's `uri`, which need not be the active one. */
  showFile(uri: vscode.Uri | undefined, run: Run): void {
    const editor = uri ? editorsOf(uri)[0] : vscode.window.activeTextEditor;
    if (editor && isServed(editor.document)) this.show(editor, run);
    else void vscode.window.showInformationMessage(NOT_SERVED);
  }

  show(editor: vscode.TextEditor, run: Run): void {
    this.#panel ??= new Panel(this.#server, editor, () => (this.#panel = undefined));
    this.#panel.load(editor.document, run);
    this.#panel.reveal(editor.viewColumn);
  }

  dispose(): void {
    this.#listeners.dispose();
    this.#panel?.dispose();
  }

  #follow(): void {
    if (!this.#panel) return;
    const { uri } = this.#panel.document;
    const editors = [vscode.window.activeTextEditor, ...editorsOf(uri), ...vscode.window.visibleTextEditors];
    const document = editors.find((editor) => editor && isServed(editor.document))?.document;
    if (document && document !== this.#panel.document) this.#panel.load(document, {});
  }
}
