// Stands in for the server on a platform with no sandbox, which the tests' own platform has.
// Its status repeats the settings that it was last sent.
import { createConnection, TextDocumentSyncKind } from "vscode-languageserver/node";

const connection = createConnection(process.stdin, process.stdout);
let untrusted = false;
let settings: unknown;

connection.onInitialize(({ initializationOptions }) => {
  untrusted = initializationOptions.untrusted;
  return { capabilities: { textDocumentSync: TextDocumentSyncKind.Incremental } };
});
connection.onDidChangeConfiguration((change) => (settings = change.settings.looplens));
connection.onRequest("looplens/status", () => ({
  runtime: "browser",
  module: false,
  reason: `sent ${JSON.stringify(settings)}`,
  simulationOff: untrusted ? "the workspace is untrusted and there is no sandbox here" : null,
}));
connection.listen();
