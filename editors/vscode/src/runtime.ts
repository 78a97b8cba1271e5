import * as vscode from "vscode";
import { isServed, type Runtime, runtimeNames, statusRequest } from "./protocol.ts";
import type { Server } from "./server.ts";
import { chooseRuntime, chosenRuntime } from "./settings.ts";

const choices: (vscode.QuickPickItem & { runtime: Runtime | "auto" })[] = [
  { runtime: "auto", label: "Automatic", detail: "As looplens.toml says; otherwise Node if the file uses Node's APIs" },
  { runtime: "browser", label: "Browser", detail: "Tasks, microtasks and the rendering step" },
  { runtime: "node", label: "Node", detail: "The phases of Node's loop, microtasks and process.nextTick" },
];

/** Asks which runtime to assume, and saves the answer. */
export async function selectRuntime(server: Server): Promise<void> {
  const document = vscode.window.activeTextEditor?.document;
  const current = chosenRuntime();
  const choice = await vscode.window.showQuickPick(
    choices.map((item) => ({ ...item, description: item.runtime === current ? "current" : "" })),
    { placeHolder: "Whose event loop should Looplens assume?" },
  );
  if (!choice) return;
  await chooseRuntime(choice.runtime);
  if (choice.runtime === "auto" || !document || !isServed(document)) return;

  // A comment in the file outranks the setting, and the click would seem to have done nothing.
  await server.pushSettings();
  const answer = await server.ask(statusRequest, document);
  if (answer.kind === "ok" && answer.result.runtime !== choice.runtime) {
    const { runtime, reason } = answer.result;
    void vscode.window.showInformationMessage(`This file stays on ${runtimeNames[runtime]}: ${reason}.`);
  }
}
