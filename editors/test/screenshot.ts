// Retakes docs/images/vscode.png with the packaged extension.
import path from "node:path";
import { CodeServer } from "./support/code-server.ts";
import { folderWith, repository } from "./support/common.ts";
import { source } from "./support/programs.ts";

const PROGRAM = [
  'setTimeout(() => «#5 task»console.log("timeout"), 0);',
  "",
  "async function load() {",
  '  «#1 sync»console.log("loading");',
  "  await Promise.resolve();",
  '  «#3 microtask»console.log("loaded");',
  "}",
  "",
  "const loading = load();",
  '«#2 sync»console.log("end of script");',
  'loading.then(() => «#4 microtask»console.log("done"));',
];

await using server = new CodeServer({
  trusted: true,
  settings: {
    "workbench.colorTheme": "Dark Modern",
    "workbench.activityBar.location": "hidden",
    "breadcrumbs.enabled": false,
    "editor.fontSize": 14,
    "editor.hover.above": false,
    "editor.occurrencesHighlight": "off",
    "editor.lightbulb.enabled": "off",
    "editor.renderLineHighlight": "none",
  },
});
const code = await server.open(folderWith({ "order.js": source(PROGRAM) }), "order.js", 2);
await code.showsLines(PROGRAM);
await code.page.keyboard.press("Control+B");
await code.page.setViewportSize({ width: 860, height: 540 });
// Until TypeScript has loaded, the hover ends in "Loading…".
await code.hover("then", /onfulfilled/);
await code.page.locator(".statusbar .codicon-modifier-spin").first().waitFor({ state: "detached" });
await code.hover("=>", /microtask/i, -1);

const { y } = (await code.page.locator(".part.editor").boundingBox())!;
const clip = { x: 0, y, width: 860, height: 540 - y };
await code.page.screenshot({ path: path.join(repository, "docs", "images", "vscode.png"), clip });
