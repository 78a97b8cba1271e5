// The controls, the look, and what the page does with text that it cannot trust.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch } from "./page.mjs";

const { open, close } = await launch();
after(close);

const REGIONS = ["Call stack", "Pending", "Microtask queue", "Task queue", "Console"];
const PROGRAM = `setTimeout(() => console.log("task"), 0);
queueMicrotask(() => console.log("job"));
console.log("script");`;

test("it opens paused before the first step, then plays, pauses and replays", async () => {
  await using timeline = await open("play.js", PROGRAM, {}, async ({ clock }) => {
    await clock.install({ time: 0 });
    await clock.pauseAt(60_000);
  });
  const { clock } = timeline.page;
  await clock.runFor(10_000);
  assert.equal(await timeline.position(), 0);
  for (const name of REGIONS) {
    assert.equal(await timeline.region(name).count(), 1);
    assert.deepEqual(await timeline.items(name), []);
  }
  assert.equal(await timeline.page.getByRole("status").getAttribute("aria-live"), "polite");

  await timeline.button("Play").click();
  await clock.runFor(3000);
  await timeline.button("Pause").click();
  await clock.runFor(10_000);
  assert.equal(await timeline.position(), 3);

  await timeline.press("End");
  await timeline.button("Replay").click();
  assert.deepEqual(await timeline.items("Console"), []);
  await clock.runFor(60_000);
  assert.deepEqual(await timeline.items("Console"), ["script", "job", "task"]);
  assert.equal(await timeline.button("Play").count(), 1);
});

test("buttons, keys, the scrubber and console lines all move to a step", async () => {
  await using timeline = await open("move.js", PROGRAM);
  await timeline.press("ArrowLeft");
  await timeline.button("Next step").click();
  await timeline.press("ArrowRight");
  assert.equal(await timeline.position(), 2);
  await timeline.button("Previous step").click();
  assert.equal(await timeline.position(), 1);
  await timeline.scrubber.fill("5");
  await timeline.scrubber.press("ArrowLeft");
  assert.equal(await timeline.position(), 4);

  await timeline.press("End");
  await timeline.region("Console").getByText("job").click();
  assert.deepEqual(await timeline.items("Console"), ["script", "job"]);
  assert.equal(await timeline.line(), "2");
});

test("Space plays and pauses whichever button was pressed last, and Enter presses it again", async () => {
  await using timeline = await open("space.js", PROGRAM, {}, async ({ clock }) => {
    await clock.install({ time: 0 });
    await clock.pauseAt(60_000);
  });
  const line = timeline.region("Console").getByText("script");
  await timeline.stepTo(/prints job/);
  for (const button of [line, timeline.button("Next step"), timeline.button("Previous step")]) {
    await button.click();
    const before = await timeline.position();
    await timeline.press("Space");
    assert.equal(await timeline.button("Pause").count(), 1);
    await timeline.press("Space");
    assert.equal(await timeline.button("Play").count(), 1);
    assert.equal(await timeline.position(), before + 1);
  }
  const before = await timeline.position();
  await timeline.press("Enter");
  assert.equal(await timeline.position(), before - 1);
  for (const name of ["Play", "Replay"]) {
    await timeline.button(name).click();
    await timeline.press("Space");
    assert.equal(await timeline.button("Play").count(), 1);
  }
});

test("markup in the source, in names and in logs stays text", async () => {
  const markup = "</script><img src=x onerror=alert(1)><!--<script>";
  const source = `// ${markup}
    const named = { "</script><b>"() { console.log(${JSON.stringify(markup)}); } };
    setTimeout(named["</script><b>"]);
    queueMicrotask(() => "<img src=x onerror=alert(2)>");
    throw new Error("<svg onload=alert(3)>");`;
  await using timeline = await open("markup & co.js", source, { reducedMotion: "no-preference" });
  assert.ok((await timeline.region("Source").innerText()).includes(`// ${markup}`));
  for (let left = await timeline.lastPosition(); left > 0; left--) {
    await timeline.press("ArrowRight");
    assert.equal(await timeline.page.locator("img, b, [onload], [onerror]").count(), 0);
  }
  assert.deepEqual(await timeline.items("Console"), ["Uncaught Error: <svg onload=alert(3)>", markup]);
  assert.equal(await timeline.page.locator("script").count(), 2);
  const policy = await timeline.page.locator('meta[http-equiv="Content-Security-Policy"]').getAttribute("content");
  assert.match(policy, /^default-src 'none'/);
  assert.doesNotMatch(policy, /unsafe/);
});

test("an empty file has a timeline too", async () => {
  await using timeline = await open("empty.js", "");
  await timeline.press("End");
  assert.match(await timeline.caption(), /Nothing is left to run/);
});

test("cards move, unless the reader prefers reduced motion", async () => {
  await using timeline = await open("motion.js", PROGRAM);
  const animationsOfAStep = async () => {
    await timeline.scrubber.fill("2");
    return timeline.button("Next step").evaluate((button) => (button.click(), document.getAnimations().length));
  };
  assert.equal(await animationsOfAStep(), 0);
  await timeline.page.emulateMedia({ reducedMotion: "no-preference" });
  assert.ok((await animationsOfAStep()) > 0);
});

test("the theme follows the system's, unless VS Code sets one", async () => {
  await using timeline = await open("theme.js", PROGRAM);
  for (const [colorScheme, classes, expected] of [
    ["light", "", "light"],
    ["dark", "", "dark"],
    ["light", "vscode-dark", "dark"],
    ["dark", "vscode-light", "light"],
    ["light", "vscode-high-contrast", "dark"],
    ["dark", "vscode-high-contrast vscode-high-contrast-light", "light"],
  ]) {
    await timeline.page.emulateMedia({ colorScheme });
    const background = await timeline.page.evaluate((className) => {
      document.body.className = className;
      return getComputedStyle(document.body).backgroundColor;
    }, classes);
    assert.equal(Number(/\d+/.exec(background)[0]) < 128 ? "dark" : "light", expected, `${colorScheme} ${classes}`);
  }
});

test("a narrow panel holds every region without scrolling sideways", async () => {
  const source = `${PROGRAM}\nprocess.nextTick(() => console.log("${"long".repeat(80)}"));`;
  await using timeline = await open("narrow.cjs", source, { viewport: { width: 320, height: 700 } });
  for (let left = await timeline.lastPosition(); left > 0; left--) {
    await timeline.press("ArrowRight");
    assert.ok((await timeline.page.evaluate(() => document.documentElement.scrollWidth)) <= 320);
  }
  for (const name of REGIONS) assert.ok(await timeline.region(name).isVisible());
});

test("in VS Code, stepping reveals the line", async () => {
  await using timeline = await open("editor.js", PROGRAM, {}, (page) =>
    page.addInitScript(() => {
      globalThis.posted = [];
      globalThis.acquireVsCodeApi = () => ({ postMessage: (message) => globalThis.posted.push(message) });
    }),
  );
  const posted = () => timeline.page.evaluate(() => globalThis.posted);
  assert.deepEqual(await posted(), []);
  await timeline.stepTo(/prints script/);
  assert.deepEqual((await posted()).at(-1), { type: "reveal", line: 2 });
});
