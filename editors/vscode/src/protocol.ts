// The documents that the server takes, and its requests beyond standard LSP.
import * as vscode from "vscode";
import { type Position, RequestType, type TextDocumentIdentifier } from "vscode-languageclient/node";

const LANGUAGES = ["javascript", "javascriptreact", "typescript", "typescriptreact", "html", "vue", "svelte"];

export const documentSelector = LANGUAGES.flatMap((language) =>
  ["file", "untitled"].map((scheme) => ({ language, scheme })),
);

export const NOT_SERVED = "Open a JavaScript, TypeScript, HTML, Vue or Svelte file first.";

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

/** Which run to show. By default it is the likeliest one of the top level. */
export interface Run {
  entry?: string;
  /** Starts the entry again before it has finished. */
  twice?: boolean;
  /** An index into `Outputs.outputs`. */
  output?: number;
}

export interface Outputs {
  /** Null for the top level. */
  entry: string | null;
  /** The function at the cursor that `twice` would start. */
  repeatable: string | null;
  /** `when` can follow "if". It is empty for the first output, which is the likeliest. */
  outputs: { when: string; logs: string[] }[];
  /** Whether the list is complete, as a sentence. */
  summary: string;
}

/** With a `position` and no `entry`, the server runs the entry around that position. */
export type Question = Run & { position?: Position };

export type DocumentRequest<Result> = RequestType<Question & { textDocument: TextDocumentIdentifier }, Result, void>;

export const statusRequest: DocumentRequest<Status> = new RequestType("looplens/status");
export const outputsRequest: DocumentRequest<Outputs> = new RequestType("looplens/outputs");
export const timelineRequest: DocumentRequest<{ html: string }> = new RequestType("looplens/timeline");
