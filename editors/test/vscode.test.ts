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
  PLAIN,
  source,
  STARVING,
  withoutHints,
} from "./support/programs.ts";
import { BRIEFLY, type Workbench } from "./support/workbench.ts";

const OTHER_LANGUAGES = ["view.jsx", "typed.ts", "both.tsx"];
const folder = folderWith({
  "order.js": source(ORDER),
  "spin.js": source(STARVING),
  "far.js": `${"\n".repeat(200)}console.log("far down");\n`,
  "broken.js": "let = = ;\n",
  "notes.txt": "notes\n",
  "server/runtime.js": source(BY_RUNTIME.node),
  "server/looplens.toml": 'runtime = "node"\n',
  ...Object.fromEntries(Object.entries(MARKUP).map(([name, lines]) => [name, source(lines)])),
  ...Object.fromEntries(OTHER_LANGUAGES.map((name) => [name, `// ${name}\n${source(PLAIN)}`])),
});

const server = new CodeServer({ trusted: true });
let code: Workbench;
before(async () => {
  code = await server.open(folder, "order.js");
  await code.showsLines(ORDER);
});
after(() => server[Symbol.asyncDispose]());

test("the hints move after an edit", async () => {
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

test("a page and a component get hints", async () => {
  for (const [name, lines] of Object.entries(MARKUP)) {
    await code.openFile(name);
    await code.showsLines(lines);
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

test("the title button opens the timeline, which follows edits", async () => {
  await code.openFile("order.js");
  await code.page.getByRole("button", { name: "Show Timeline" }).click();
  await code.timeline.getByRole("region", { name: "Microtask queue" }).waitFor();
  const policy = code.timeline.locator('meta[http-equiv="Content-Security-Policy" i]');
  assert.match((await policy.getAttribute("content")) ?? "", /default-src 'none'/);

  await code.insertFirstLine('console.log("<b>edited</b>");');
  await code.timeline.locator("body", { hasText: "<b>edited</b>" }).waitFor();
  await code.insertFirstLine("let = = ;");
  await code.page.locator(".tab", { hasText: "Timeline: order.js (out of date)" }).waitFor();
  await code.deleteFirstLine();
  await code.deleteFirstLine();
  await code.page.locator(".tab", { hasText: "out of date" }).waitFor({ state: "detached" });
});

test("stepping through the timeline reveals the line", async () => {
  await code.page.keyboard.press("Control+1");
  await code.openFile("far.js");
  await code.command("Looplens: Show Timeline");
  await eventually(() => code.timeline.locator("body", { hasText: "far down" }).waitFor(BRIEFLY));
  await eventually(async () => {
    await code.timeline.getByRole("region", { name: "Call stack" }).click(BRIEFLY);
    await code.page.keyboard.press("ArrowRight");
    await code.editor.getByText("far down").waitFor(BRIEFLY);
  });
});

test("a file with no prediction gets the reason instead of a timeline", async () => {
  await code.editor.click();
  await code.openFile("broken.js");
  await code.command("Looplens: Show Timeline");
  await eventually(() => code.timeline.getByText("No timeline yet").waitFor(BRIEFLY));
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
