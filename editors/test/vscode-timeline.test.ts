// The timeline and the list of outputs. One launch and one panel serve all of these.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { CodeServer } from "./support/code-server.ts";
import { eventually, folderWith } from "./support/common.ts";
import { MARKUP, ORDER, RACING, sources, WITNESSED } from "./support/programs.ts";
import { BRIEFLY, type Workbench } from "./support/workbench.ts";

const folder = folderWith({
  ...sources({ "order.js": ORDER, "race.js": RACING, "lock.js": WITNESSED, ...MARKUP }),
  "far.js": `${"\n".repeat(200)}console.log("far down");\n`,
  "broken.js": "let = = ;\n",
  "notes.txt": "notes\n",
  "east/twin.js": 'console.log("sunrise");\n',
  "west/twin.js": 'console.log("sunset");\n',
});

const settings = { "workbench.colorTheme": "Solarized Dark", "workbench.editor.enablePreviewFromQuickOpen": true };
const server = new CodeServer({ trusted: true, settings });
let code: Workbench;
before(async () => {
  code = await server.open(folder, "order.js");
  await code.showsLines(ORDER);
  await code.page.getByRole("button", { name: "Show Timeline" }).click();
  await code.timelineShows("Microtask queue");
});
after(() => server[Symbol.asyncDispose]());

/** Opens a file in the first column, where it does not cover the timeline. */
async function open(name: string): Promise<void> {
  await code.editor.click({ position: { x: 300, y: 400 } });
  await code.openFile(name);
}

/** Goes to the step that prints this line. */
async function stepTo(printed: string): Promise<void> {
  await eventually(async () => {
    await code.timeline.getByRole("slider").press("End", BRIEFLY);
    await code.timeline.locator("#outputs").getByText(printed).click(BRIEFLY);
    await code.timeline.locator("#caption", { hasText: printed }).waitFor(BRIEFLY);
  });
}

test("the timeline has the editor's colours, and may load nothing", async () => {
  const page = await code.timeline.locator("body").evaluate((body) => getComputedStyle(body).backgroundColor);
  assert.equal(page, "rgb(0, 43, 54)");
  const policy = code.timeline.locator('meta[http-equiv="Content-Security-Policy" i]');
  assert.match((await policy.getAttribute("content")) ?? "", /default-src 'none'/);
});

test("an edit keeps the step, and no line is lit while the page is out of date", async () => {
  await stepTo("promise");
  await code.lights('"promise"');
  await code.insertFirstLine("// <b>edited</b>");
  await code.timelineShows("<b>edited</b>");
  await code.timelineShows("promise", "#caption");
  await code.lights('"promise"');

  await code.insertFirstLine("let = = ;");
  await code.showsTab("Timeline: order.js (out of date)");
  await code.lights(null);
  await stepTo("script");
  await stepTo("timeout");
  await code.lights(null);
  await code.deleteFirstLine();
  await code.showsTab("Timeline: order.js");
  await code.lights('"timeout"');

  // A half-typed name ends the run before that step.
  await code.insertFirstLine("null.half");
  await code.timelineShows("null.half");
  await code.deleteFirstLine();
  await code.timelineShows("timeout", "#caption");
});

test("the timeline follows the active file, and lights its lines", async () => {
  for (const [file, printed] of [["east/twin.js", "sunrise"], ["west/twin.js", "sunset"]]) {
    await open(file);
    await code.timelineShows(printed);
    await code.timelineShows(/^\D*0\b/, "#position");
    await code.lights(null);
    await stepTo(printed);
  }
  for (const name of Object.keys(MARKUP)) {
    await open(name);
    await code.timelineShows(name, "#file");
    await stepTo("b");
    await code.lights('"b"');
  }
  await open("far.js");
  await stepTo("far down");
  await code.lights("far");
  await open("broken.js");
  await code.timelineShows("No timeline yet");
});

test("the timeline stays open through a preview, a rename and the saving of an untitled file", async () => {
  await open("far.js");
  await code.showsTab("Timeline: far.js");
  await open("notes.txt");
  await code.page.locator(".tab").getByText("far.js", { exact: true }).waitFor({ state: "detached" });
  await code.timelineShows("far down");

  await code.page.getByRole("treeitem", { name: "far.js" }).click();
  await code.page.keyboard.press("F2");
  await code.page.locator(".explorer-item input").fill("renamed.js");
  await code.page.keyboard.press("Enter");
  await code.timelineShows("renamed.js", "#file");

  await code.command("File: New Untitled Text File");
  await code.command("Change Language Mode");
  await code.page.locator(".quick-input-box input").fill("javascript");
  await code.pick("JavaScript");
  await code.insertFirstLine('console.log("unsaved");');
  await code.timelineShows("unsaved");
  await code.page.keyboard.press("Control+S");
  // The dialog suggests a name from the first line.
  const name = code.page.locator(".quick-input-box input");
  await eventually(async () => assert.match(await name.inputValue(), /\/console\.js$/));
  await name.press("Enter");
  await code.timelineShows("console.js", "#file");
});

test("the outputs at the cursor open in the timeline, which keeps them through an edit", async () => {
  const [title, list] = [".quick-input-title", ".quick-input-list"].map((part) => code.page.locator(part));
  await open("race.js");
  await code.showsLines(RACING);
  await code.goTo(5, 1);
  await code.command("Looplens: Show Possible Outputs");
  await title.getByText("Outputs of the top level").waitFor();
  await list.getByText("zap").first().waitFor();
  assert.equal(await list.locator(".codicon-zap").count(), 0);
  await code.pick("on line 6 answers before");
  await code.timelineShows("Output 2 of 2");

  await code.editor.click({ position: { x: 300, y: 400 } });
  await code.goTo(2, 3);
  await code.page.keyboard.press("Shift+F10");
  await eventually(async () => {
    await code.page.getByRole("menuitem", { name: "Show Outputs When Started Twice" }).click(BRIEFLY);
    await title.getByText("Outputs of search, started twice").waitFor(BRIEFLY);
  });
  await code.pick("second start");
  await code.showsTab("Timeline: search twice in race.js");
  await code.insertFirstLine("// edited");
  await code.timelineShows("// edited");
  await code.timelineShows("second start", "#cause");

  await code.goTo(3, 3);
  await code.command("Looplens: Show Possible Outputs");
  await code.pick("Start search twice");
  await title.getByText("started twice").waitFor();
  await code.pick("Likeliest");
  await code.timelineShows("Output 1 of 2");

  await code.goTo(1, 1);
  await code.command("Looplens: Show Outputs When Started Twice");
  await code.notifications.filter({ hasText: "the cursor is in no function" }).waitFor();
});

test("a witnessed cycle opens in the timeline", async () => {
  await open("lock.js");
  await code.editor.locator(".squiggly-info").first().waitFor();
  await code.goTo(4, 4);
  await eventually(async () => {
    await code.page.keyboard.press("Escape");
    await code.page.keyboard.press("Control+.");
    await code.page.locator(".action-widget").getByText("Step through this cycle").waitFor(BRIEFLY);
  });
  const focused = code.page.locator(".action-widget .focused");
  while (!(await focused.innerText()).includes("Step through")) await code.page.keyboard.press("ArrowDown");
  await code.page.keyboard.press("Enter");
  await code.showsTab("Timeline: cycle@4 in lock.js");
});
