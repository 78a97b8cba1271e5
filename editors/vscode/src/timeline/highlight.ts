import * as vscode from "vscode";

/** Lights the line of the timeline's step, in every editor of its document. */
export class Highlight implements vscode.Disposable {
  readonly #style = vscode.window.createTextEditorDecorationType({
    isWholeLine: true,
    backgroundColor: new vscode.ThemeColor("editor.stackFrameHighlightBackground"),
  });
  // An editor loses its decorations while another tab covers it.
  readonly #listener = vscode.window.onDidChangeVisibleTextEditors(() => this.#draw());
  #lit: vscode.Location | undefined;

  /** Without a line, nothing is lit. */
  set(document: vscode.TextDocument, line: number | undefined): void {
    const exists = line !== undefined && line < document.lineCount;
    // Only the start, so that revealing a long line does not scroll the editor sideways.
    this.#lit = exists ? new vscode.Location(document.uri, new vscode.Position(line, 0)) : undefined;
    this.#draw();
  }

  scrollIntoView(): void {
    if (!this.#lit) return;
    for (const editor of editorsOf(this.#lit.uri)) {
      editor.revealRange(this.#lit.range, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
    }
  }

  dispose(): void {
    this.#listener.dispose();
    this.#style.dispose();
  }

  #draw(): void {
    const lit = this.#lit;
    for (const editor of vscode.window.visibleTextEditors) {
      editor.setDecorations(this.#style, lit && editorsOf(lit.uri).includes(editor) ? [lit.range] : []);
    }
  }
}

export function editorsOf(uri: vscode.Uri): vscode.TextEditor[] {
  return vscode.window.visibleTextEditors.filter((editor) => editor.document.uri.toString() === uri.toString());
}
