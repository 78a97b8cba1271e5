import * as vscode from "vscode";
import type { Runtime } from "./protocol.ts";

function section(): vscode.WorkspaceConfiguration {
  return vscode.workspace.getConfiguration("looplens");
}

/** Only what the user has set: a default sent to the server would override `looplens.toml`. */
export function serverSettings(): Record<string, unknown> {
  const rules = section().inspect<object>("rules");
  return {
    runtime: chosenRuntime() === "auto" ? undefined : chosenRuntime(),
    loggers: explicit("loggers"),
    exclude: explicit("exclude"),
    rules: { ...rules?.globalValue, ...rules?.workspaceValue },
  };
}

function explicit<T>(key: string): T | undefined {
  const values = section().inspect<T>(key);
  return values?.workspaceValue ?? values?.globalValue;
}

/** Read from the user's own settings alone, so that a workspace never chooses what runs. */
export function serverPath(): string {
  return section().inspect<string>("server.path")?.globalValue ?? "";
}

export function hintsEnabled(): boolean {
  return section().get("hints", true);
}

export async function toggleHints(): Promise<void> {
  const { Global, Workspace } = vscode.ConfigurationTarget;
  const setInWorkspace = section().inspect("hints")?.workspaceValue !== undefined;
  await section().update("hints", !hintsEnabled(), setInWorkspace ? Workspace : Global);
}

export function chosenRuntime(): Runtime | "auto" {
  return explicit("runtime") ?? "auto";
}

/** A runtime belongs to a project, so it goes into the workspace's settings when there is one. */
export async function chooseRuntime(runtime: Runtime | "auto"): Promise<void> {
  const { Global, Workspace } = vscode.ConfigurationTarget;
  const target = vscode.workspace.workspaceFolders ? Workspace : Global;
  const inherited = target === Workspace ? section().inspect("runtime")?.globalValue : undefined;
  // Removing the setting, where that is enough, hands the choice back to `looplens.toml`.
  const remove = runtime === "auto" && inherited === undefined;
  await section().update("runtime", remove ? undefined : runtime, target);
}
