// One launch serves all of these, because a launch takes most of the time.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";
import { CodeServer } from "./support/code-server.ts";
import { eventually, folderWith } from "./support/common.ts";
import {
  BY_RUNTIME,
  MARKUP,
  ORDER,
  ORDER_AFTER_INSERT,
  placeOf,
  PLAIN,
  source,
  sources,
  STARVING,
  STARVING_MARKUP,
  withoutHints,
} from "./support/programs.ts";
import { BRIEFLY, type Workbench } from "./support/workbench.ts";

const OTHER_LANGUAGES = ["view.jsx", "typed.ts", "both.tsx"];
const folder = folderWith({
  "order.js": source(ORDER),
  "spin.js": source(STARVING),
  "notes.txt": "notes\n",
  "server/runtime.js": source(BY_RUNTIME.node),
  "server/looplens.toml": 'runtime = "node"\n',
  ...sources({ ...MARKUP, ...STARVING_MARKUP }),
  ...Object.fromEntries(OTHER_LANGUAGES.map((name) => [name, `// ${name}\n${source(PLAIN)}`])),
});

const server = new CodeServer({ trusted: true });
let code: Workbench;
before(async () => {
  // VS Code itself does not know this language, so it is the hardest one to be activated by.
  code = await server.open(folder, "Card.vue");
  await code.showsLines(MARKUP["Card.vue"]);
});
after(() => server[Symbol.asyncDispose]());

test("the hints move after an edit", async () => {
  await code.openFile("order.js");
  await code.insertFirstLine('console.log("new");');
  await code.showsLines(ORDER_AFTER_INSERT);
  await code.deleteFirstLine();
  await code.showsLines(ORDER);
});

test("a hover names the queue, beside TypeScript's own", async () => {
  await eventually(async () => assert.match(await code.hover("then", /microtask/i), /onfulfilled/));
});

test("Toggle Hints hides and shows the hints", async () => {
  await code.command("Looplens: Toggle Hints");
  await code.showsLines(withoutHints(ORDER));
  await code.command("Looplens: Toggle Hints");
  await code.showsLines(ORDER);
});

test("starvation gets a squiggle, and its quick fix lets the timer run", async () => {
  await code.openFile("spin.js");
  const squiggle = code.editor.locator(".squiggly-warning").first();
  await squiggle.waitFor();
  await code.page.keyboard.press("F8");
  await code.editor.locator(".marker-widget", { hasText: "microtask-starvation" }).waitFor();
  await eventually(async () => {
    await code.page.keyboard.press("Escape");
    await code.page.keyboard.press("Control+.");
    await code.page.locator(".action-widget .focused", { hasText: "Yield to a task" }).waitFor(BRIEFLY);
  });
  await code.page.keyboard.press("Enter");
  await code.showsLines(['setTimeout(() => «#1 task»console.log("timer"));']);
  await squiggle.waitFor({ state: "detached" });
});

test("pages and components get hints, hover and warnings in the right places", async () => {
  for (const [name, lines] of Object.entries(MARKUP)) {
    await code.openFile(name);
    await code.showsLines(lines);
    await code.goTo(...placeOf(lines, "console"));
    await code.command("Show or Focus Hover");
    await code.page.locator(".monaco-hover:visible", { hasText: /microtask/i }).waitFor();
  }
  for (const name of Object.keys(STARVING_MARKUP)) {
    await code.openFile(name);
    await eventually(async () => {
      await code.page.keyboard.press("Alt+F8");
      await code.editor.locator(".marker-widget", { hasText: "microtask-starvation" }).waitFor(BRIEFLY);
    });
    await code.page.locator(".statusbar-item", { hasText: "Ln 3, Col 25" }).waitFor();
    await code.page.keyboard.press("Escape");
  }
});

test("JSX, TypeScript, TSX and untitled buffers get hints", async () => {
  for (const name of OTHER_LANGUAGES) {
    await code.openFile(name);
    await code.showsLines([`// ${name}`, ...PLAIN]);
  }
  await code.command("File: New Untitled Text File");
  await code.status.waitFor({ state: "hidden" });
  await code.command("Change Language Mode");
  await code.page.locator(".quick-input-box input").fill("typescript");
  await code.pick("TypeScript");
  await code.insertFirstLine('console.log("untitled" as string);');
  await code.showsLines(['«#1 sync»console.log("untitled" as string);']);
  await code.showsStatus("Looplens: Browser");
});

test("the status item switches the runtime, and Automatic returns to looplens.toml", async () => {
  await code.openFile("runtime.js");
  await code.showsLines(BY_RUNTIME.node);
  await code.showsStatus("Looplens: Node");
  await code.status.click();
  await code.pick("Browser");
  await code.showsLines(BY_RUNTIME.browser);
  await code.showsStatus("Looplens: Browser");
  await code.status.click();
  await code.pick("Automatic");
  await code.showsLines(BY_RUNTIME.node);
  await code.showsStatus("Looplens: Node");
  await code.openFile("notes.txt");
  await code.status.waitFor({ state: "hidden" });
});

async function showsOneMessage(expected: RegExp): Promise<void> {
  await code.notifications.filter({ hasText: expected }).waitFor();
  await code.showsStatus("Looplens: stopped");
  assert.equal(await code.notifications.count(), 1);
}

test("a crash gives one message, whose button restarts the server", async () => {
  await code.openFile("order.js");
  await code.showsLines(ORDER);
  assert.equal(await code.notifications.count(), 0);
  const command = `${server.bundledServer()}\0lsp\0`;
  const [pid] = fs.globSync("/proc/[0-9]*").filter((entry) => {
    try {
      return fs.readFileSync(path.join(entry, "cmdline"), "utf8") === command;
    } catch {
      return false; // It has just exited.
    }
  });
  process.kill(Number(path.basename(pid)), "SIGKILL");
  await showsOneMessage(/server crashed/);
  await code.notifications.getByRole("button", { name: "Restart" }).click();
  await code.showsStatus("Looplens: Browser");
  await code.showsLines(ORDER);
});

test("a wrong looplens.server.path gives one message that says what to do", async () => {
  const cases: [string, RegExp][] = [
    [path.join(folder, "missing"), /missing does not exist\. Correct looplens\.server\.path/],
    ["./looplens", /not an absolute path/],
    ["/bin/false", /cannot start \/bin\/false\. Check that it is a looplens binary/],
  ];
  for (const [binary, message] of cases) {
    server.setMachineSettings({ "looplens.server.path": binary });
    await showsOneMessage(message);
    await code.command("Notifications: Clear All Notifications");
  }
  server.setMachineSettings({ "looplens.server.path": server.bundledServer() });
  await code.showsStatus("Looplens: Browser");
  await code.command("Looplens: Restart Server");
  await code.insertFirstLine('console.log("new");');
  await code.showsLines(ORDER_AFTER_INSERT);
  assert.equal(await code.notifications.count(), 0);
});
