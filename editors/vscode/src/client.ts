import { homedir } from "node:os";
import * as vscode from "vscode";
import { CloseAction, ErrorAction, InlayHintRequest, LanguageClient } from "vscode-languageclient/node";
import { documentSelector } from "./protocol.ts";
import { hintsEnabled, serverSettings } from "./settings.ts";

/** The connection to one server process. It logs its failures and leaves telling the user to its owner. */
export class Client extends LanguageClient {
  constructor(binary: string, log: vscode.LogOutputChannel, onCrash: () => void) {
    super(
      "looplens",
      "Looplens",
      // Windows looks for libraries in the working directory, so that is never the workspace.
      { command: binary, args: ["lsp"], options: { cwd: homedir() } },
      {
        documentSelector,
        outputChannel: log,
        initializationOptions: () => ({ ...serverSettings(), untrusted: !vscode.workspace.isTrusted }),
        initializationFailedHandler: () => false,
        errorHandler: {
          error: () => ({ action: ErrorAction.Continue, handled: true }),
          closed: () => {
            onCrash();
            return { action: CloseAction.DoNotRestart, handled: true };
          },
        },
        middleware: {
          provideInlayHints: (document, range, token, next) => (hintsEnabled() ? next(document, range, token) : []),
        },
      },
    );
  }

  // By default one dead server raises several notifications, none of which names a remedy.
  override error(message: string, data?: unknown): void {
    super.error(message, data, false);
  }

  redrawHints(): void {
    const hints = this.getFeature(InlayHintRequest.method);
    const providers = new Set(vscode.workspace.textDocuments.map((document) => hints.getProvider(document)));
    for (const provider of providers) provider?.onDidChangeInlayHints.fire();
  }
}
