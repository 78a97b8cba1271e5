import * as vscode from "vscode";
import { showOutputs } from "./outputs.ts";
import { selectRuntime } from "./runtime.ts";
import { Server } from "./server.ts";
import { toggleHints } from "./settings.ts";
import { StatusItem } from "./status.ts";
import { Timeline } from "./timeline/index.ts";

let running: Server | undefined;

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const log = vscode.window.createOutputChannel("Looplens", { log: true });
  const server = new Server(context.extensionPath, log);
  const timeline = new Timeline(server);
  running = server;
  context.subscriptions.push(
    log,
    timeline,
    new StatusItem(server),
    vscode.commands.registerCommand("looplens.showTimeline", (uri?: vscode.Uri) => timeline.showFile(uri, {})),
    vscode.commands.registerCommand("looplens.showOutputs", () => showOutputs(server, timeline, { twice: false })),
    vscode.commands.registerCommand("looplens.showOutputsTwice", () => showOutputs(server, timeline, { twice: true })),
    // The server names this one in a code action.
    vscode.commands.registerCommand("looplens.showCycle", ({ uri, entry }: { uri: string; entry: string }) =>
      timeline.showFile(vscode.Uri.parse(uri), { entry }),
    ),
    vscode.commands.registerCommand("looplens.toggleHints", toggleHints),
    vscode.commands.registerCommand("looplens.selectRuntime", () => selectRuntime(server)),
    vscode.commands.registerCommand("looplens.restart", () => server.restart()),
    // The server is told about trust only as it starts.
    vscode.workspace.onDidGrantWorkspaceTrust(() => server.restart()),
    vscode.workspace.onDidChangeConfiguration(async (change) => {
      if (change.affectsConfiguration("looplens.server.path")) await server.restart();
      else if (change.affectsConfiguration("looplens")) await server.pushSettings();
    }),
  );
  await server.restart();
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}
