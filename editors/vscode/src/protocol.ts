// The documents that the server takes, and its requests beyond standard LSP.
import * as vscode from "vscode";
import { RequestType, type TextDocumentIdentifier } from "vscode-languageclient/node";

const LANGUAGES = ["javascript", "javascriptreact", "typescript", "typescriptreact", "html", "vue", "svelte"];

export const documentSelector = LANGUAGES.flatMap((language) =>
  ["file", "untitled"].map((scheme) => ({ language, scheme })),
);

export function isServed(document: vscode.TextDocument): boolean {
  return vscode.languages.match(documentSelector, document) > 0;
}

export type Runtime = "browser" | "node";

export const runtimeNames: Record<Runtime, string> = { browser: "Browser", node: "Node" };

export interface Status {
  runtime: Runtime;
  module: boolean;
  /** Why that runtime is assumed. */
  reason: string;
  /** Why nothing is simulated. */
  simulationOff: string | null;
}

export type DocumentRequest<Result> = RequestType<{ textDocument: TextDocumentIdentifier }, Result, void>;

export const statusRequest: DocumentRequest<Status> = new RequestType("looplens/status");
export const timelineRequest: DocumentRequest<{ html: string }> = new RequestType("looplens/timeline");
