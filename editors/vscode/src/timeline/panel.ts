import path from "node:path";
import * as vscode from "vscode";
import { type Run, timelineRequest } from "../protocol.ts";
import { Refresher } from "../refresher.ts";
import type { Server } from "../server.ts";
import { Highlight } from "./highlight.ts";
import { notice, type StepMessage, withHandover } from "./page.ts";

/** One run of one document, and how far the reader has come in it. */
interface Subject {
  document: vscode.TextDocument;
  run: Run;
  /** The page on show, as the server gave it. */
  html?: string;
  /** The version of the document that the page describes. */
  version?: number;
  place?: unknown;
  line?: number;
}

/** Shows the server's page for a run, and keeps it up with edits. */
export class Panel implements vscode.Disposable {
  readonly #refresher = new Refresher((isCurrent) => this.#update(isCurrent));
  readonly #highlight = new Highlight();
  readonly #server: Server;
  readonly #view: vscode.WebviewPanel;
  #subject: Subject;
  #page = 0;

  constructor(server: Server, { document, viewColumn }: vscode.TextEditor, onClose: () => void) {
    this.#server = server;
    this.#subject = { document, run: {} };
    this.#view = vscode.window.createWebviewPanel(
      "looplens.timeline",
      "Timeline",
      { viewColumn: columnAfter(viewColumn), preserveFocus: true },
      // The page is self-contained, and holds the reader's step while another tab covers it.
      { enableScripts: true, localResourceRoots: [], retainContextWhenHidden: true },
    );
    const owned = vscode.Disposable.from(
      this.#refresher,
      this.#highlight,
      { dispose: onClose },
      server.onDidChange(() => this.#refresher.soon()),
      this.#view.webview.onDidReceiveMessage((message) => this.#receive(message)),
      this.#view.onDidChangeViewState(() => this.#recheck()),
      vscode.workspace.onDidChangeTextDocument((change) => {
        if (change.document === this.document && change.contentChanges.length > 0) this.#recheck();
      }),
    );
    this.#view.onDidDispose(() => owned.dispose());
  }

  get document(): vscode.TextDocument {
    return this.#subject.document;
  }

  /** Starts at the first step of another run. */
  load(document: vscode.TextDocument, run: Run): void {
    this.#subject = { document, run };
    this.#page++;
    this.#view.title = titleOf(this.#subject);
    this.#light();
    this.#refresher.now();
  }

  /** Brings the panel to the front, without covering the editor in that column. */
  reveal(beside: vscode.ViewColumn | undefined): void {
    if (this.#view.visible) return;
    this.#view.reveal(this.#view.viewColumn === beside ? columnAfter(beside) : undefined, true);
  }

  dispose(): void {
    this.#view.dispose();
  }

  #recheck(): void {
    this.#light();
    this.#refresher.soon();
  }

  async #update(isCurrent: () => boolean): Promise<void> {
    const subject = this.#subject;
    const { document, run } = subject;
    // A closed file keeps its last page.
    if (!this.#view.visible || (document.isClosed && subject.html)) return;
    const { version } = document;
    const answer = await this.#server.ask(timelineRequest, document, run);
    if (!isCurrent()) return;
    if (answer.kind === "outdated") return this.#refresher.soon();

    this.#view.title = titleOf(subject);
    subject.version = answer.kind === "ok" ? version : undefined;
    if (answer.kind === "failed") {
      // Half-typed code rarely parses, and the last timeline is of more use than an error.
      if (subject.html) this.#view.title += " (out of date)";
      else this.#view.webview.html = notice(answer.message);
    } else if (answer.result.html !== subject.html) {
      subject.html = answer.result.html;
      subject.line = undefined;
      this.#view.webview.html = withHandover(subject.html, { page: ++this.#page, place: subject.place });
    }
    this.#light();
  }

  #receive({ page, place, line }: StepMessage): void {
    if (page !== this.#page) return;
    this.#subject.line = line;
    this.#light();
    // A page that resumes must not scroll away from the typing, nor lose the place because a half-typed run is short.
    if (place === undefined) return;
    this.#subject.place = place;
    this.#highlight.scrollIntoView();
  }

  #light(): void {
    const { document, version, line } = this.#subject;
    this.#highlight.set(document, this.#view.visible && version === document.version ? line : undefined);
  }
}

function columnAfter(column: vscode.ViewColumn | undefined): vscode.ViewColumn {
  return column ? column + 1 : vscode.ViewColumn.Beside;
}

function titleOf({ document, run: { entry, twice } }: Subject): string {
  const file = path.basename(document.fileName);
  return `Timeline: ${entry === undefined ? file : `${entry}${twice ? " twice" : ""} in ${file}`}`;
}
