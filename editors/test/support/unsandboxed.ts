// Stands in for the server on a platform with no sandbox, which the tests' own platform has.
import { createConnection, TextDocumentSyncKind } from "vscode-languageserver/node";

const connection = createConnection(process.stdin, process.stdout);
let untrusted = false;

connection.onInitialize(({ initializationOptions }) => {
  untrusted = initializationOptions.untrusted;
  return { capabilities: { textDocumentSync: TextDocumentSyncKind.Incremental } };
});
connection.onRequest("looplens/status", () => ({
  runtime: "browser",
  module: false,
  reason: "the default",
  simulationOff: untrusted ? "the workspace is untrusted and there is no sandbox here" : null,
}));
connection.listen();
