import * as vscode from "vscode";
import type { Runtime } from "./protocol.ts";

function section(): vscode.WorkspaceConfiguration {
  return vscode.workspace.getConfiguration("looplens");
}

/**
 * Only what the user has set, and null for the rest: a default sent to the server would override `looplens.toml`.
 * A wrong value goes as it is, so that the server can name it.
 */
export function serverSettings(): Record<string, unknown> {
  return {
    runtime: chosenRuntime() === "auto" ? null : chosenRuntime(),
    loggers: explicit("loggers") ?? null,
    exclude: explicit("exclude") ?? null,
    rules: rules() ?? null,
  };
}

/** A workspace's rules add to the user's. */
function rules(): unknown {
  const { globalValue, workspaceValue } = section().inspect("rules") ?? {};
  return isTable(globalValue) && isTable(workspaceValue) ? { ...globalValue, ...workspaceValue } : explicit("rules");
}

function isTable(value: unknown): value is object {
  return typeof value === "object" && value !== null && !Array.isArray(value);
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
