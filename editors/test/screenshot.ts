// Retakes docs/images/vscode.png with the packaged extension.
import path from "node:path";
import { CodeServer } from "./support/code-server.ts";
import { folderWith, repository } from "./support/common.ts";
import { source } from "./support/programs.ts";

const PROGRAM = [
  '«#1 sync»console.log("start");',
  "",
  'setTimeout(() => «#6 task»console.log("timeout"), 0);',
  "",
  "async function load() {",
  '  «#2 sync»console.log("loading");',
  "  await null;",
  '  «#4 microtask»console.log("loaded");',
  "}",
  "",
  'load().then(() => «#5 microtask»console.log("done"));',
  "",
  '«#3 sync»console.log("end");',
];

await using server = new CodeServer({
  trusted: true,
  settings: {
    "workbench.colorTheme": "Dark Modern",
    "workbench.activityBar.location": "hidden",
    "breadcrumbs.enabled": false,
    "editor.fontSize": 15,
    "editor.hover.above": false,
    "editor.renderLineHighlight": "none",
  },
});
const code = await server.open(folderWith({ "order.js": source(PROGRAM) }), "order.js", 2);
await code.showsLines(PROGRAM);
await code.page.keyboard.press("Control+B");
await code.page.setViewportSize({ width: 900, height: 600 });
await code.hover("await", /microtask/i);
await code.page.screenshot({ path: path.join(repository, "docs", "images", "vscode.png") });
