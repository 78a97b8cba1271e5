// The commands that list what the code at the cursor can print.
import * as vscode from "vscode";
import { isServed, NOT_SERVED, type Outputs, outputsRequest, type Run } from "./protocol.ts";
import type { Server } from "./server.ts";
import { plain } from "./text.ts";
import type { Timeline } from "./timeline/index.ts";

/** An output, or without one, the offer to start the function twice. */
type Item = vscode.QuickPickItem & { output?: number };

/** Lists the outputs, and opens the chosen one in the timeline. */
export async function showOutputs(server: Server, timeline: Timeline, { twice }: Pick<Run, "twice">): Promise<void> {
  const editor = vscode.window.activeTextEditor;
  if (!editor || !isServed(editor.document)) return void vscode.window.showInformationMessage(NOT_SERVED);

  const { line, character } = editor.selection.active;
  const answer = await vscode.window.withProgress(
    { location: vscode.ProgressLocation.Window, title: "Looplens: trying other orders" },
    () => server.ask(outputsRequest, editor.document, { position: { line, character }, twice }),
  );
  if (answer.kind === "outdated") return showOutputs(server, timeline, { twice });
  if (answer.kind === "failed") {
    return void vscode.window.showInformationMessage(plain(`Looplens has no outputs to show: ${answer.message}`));
  }

  const { entry, repeatable, outputs, summary } = answer.result;
  const items = outputs.map(outputItem);
  if (!twice && repeatable !== null) {
    items.push({ label: "", kind: vscode.QuickPickItemKind.Separator }, { label: plain(`Start ${repeatable} twice…`) });
  }
  const choice = await vscode.window.showQuickPick(items, {
    title: plain(`Outputs of ${entry ?? "the top level"}${twice ? ", started twice" : ""}`),
    placeHolder: summary,
    matchOnDetail: true,
  });
  if (!choice) return;
  if (choice.output === undefined) return showOutputs(server, timeline, { twice: true });
  timeline.show(editor, { entry: entry ?? undefined, twice, output: choice.output });
}

function outputItem({ when, logs }: Outputs["outputs"][number], output: number): Item {
  const label = plain(when === "" ? "Likeliest" : `If ${when}`);
  const detail = plain(logs.length === 0 ? "Nothing is printed." : logs.join("  →  "));
  return { label, detail, output };
}
