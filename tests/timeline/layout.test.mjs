// A long program in a small window.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch } from "./page.mjs";

const { open, close } = await launch();
after(close);

const SCHEDULERS = [
  (callback, line) => `setTimeout(${callback}, ${10 * line});`,
  (callback) => `Promise.resolve().then(${callback});`,
  (callback) => `setImmediate(${callback});`,
  (callback) => `process.nextTick(${callback});`,
  (callback) => `queueMicrotask(${callback});`,
];
const LONG = Array.from({ length: 150 }, (_, at) => SCHEDULERS[at % 5](`() => console.log("item ${at + 1}")`, at));

/** Runs in the page: takes every step, and lists those at which something that matters is cut off or covered. */
function stepsWithSomethingHidden() {
  const isInView = (node) => {
    const { left, top, right, bottom } = node.getBoundingClientRect();
    const corners = [left + 6, right - 6].flatMap((x) => [top + 3, bottom - 3].map((y) => [x, y]));
    return corners.every(([x, y]) => node.contains(document.elementFromPoint(x, y)));
  };
  const [scrubber, faults] = [document.getElementById("scrubber"), []];
  let cardsSeen = 0;
  for (let step = 1; step <= scrubber.max; step++) {
    document.getElementById("next").click();
    const card = document.querySelector(".card[aria-current]");
    const label = card?.querySelector(".label");
    cardsSeen += Number(card !== null);
    const lit = [...document.querySelectorAll(".line[aria-current], #outputs [aria-current], #caption")];
    if (card && !isInView(card)) faults.push(`${step}: the card`);
    if (label && label.scrollWidth > label.clientWidth) faults.push(`${step}: the label`);
    for (const node of lit) if (!isInView(node)) faults.push(`${step}: ${node.innerText}`);
    if (document.documentElement.scrollWidth > innerWidth) faults.push(`${step}: the page's width`);
  }
  return { faults: faults.slice(0, 10), cardsSeen };
}

for (const viewport of [
  { width: 400, height: 720 },
  { width: 1280, height: 720 },
]) {
  const size = `${viewport.width}×${viewport.height}`;

  test(`at ${size}, the active card, the line and the caption are in view at every step`, async () => {
    await using timeline = await open("long.cjs", LONG.join("\n"), { viewport });
    const { faults, cardsSeen } = await timeline.page.evaluate(stepsWithSomethingHidden);
    assert.deepEqual(faults, []);
    assert.ok(cardsSeen > 450, `${cardsSeen}`);
  });

  test(`at ${size}, cards can be told apart, and the keyboard scrolls them`, async () => {
    await using timeline = await open("long.cjs", LONG.join("\n"), { viewport });
    await timeline.scrubber.fill("183");
    assert.match(await timeline.caption(), /^The script ends/);
    const labels = await timeline.region("Microtask queue").locator(".label").allInnerTexts();
    assert.deepEqual(labels.slice(0, 2), ['log("item 2")', 'log("item 5")']);
    assert.equal(new Set(labels).size, 60);

    for (const name of ["Pending", "nextTick queue", "Microtask queue", "Task queue"]) {
      const list = timeline.region(name).getByRole("list");
      const hasFocus = () => list.evaluate((node) => node === document.activeElement);
      for (let left = 10; left > 0 && !(await hasFocus()); left--) await timeline.press("Tab");
      assert.ok(await hasFocus(), name);
      const scrolled = () => list.evaluate((node) => node.scrollLeft + node.scrollTop);
      await timeline.press("Home");
      assert.equal(await scrolled(), 0);
      await timeline.press(name === "Pending" ? "ArrowDown" : "ArrowRight");
      assert.ok((await scrolled()) > 0, name);
      await timeline.press("End");
      const [view, last] = await Promise.all([list.boundingBox(), list.getByRole("listitem").last().boundingBox()]);
      assert.ok(last.x + last.width <= view.x + view.width && last.y + last.height <= view.y + view.height, name);
      assert.equal(await timeline.position(), 183);
    }
    await timeline.press("Escape");
    await timeline.press("ArrowRight");
    assert.equal(await timeline.position(), 184);
  });
}

test("a window too low for the page follows the active card", async () => {
  await using timeline = await open("low.cjs", LONG.join("\n"), { viewport: { width: 400, height: 420 } });
  await timeline.stepTo(/moves to the task queue/);
  const { y, height } = await timeline.page.locator(".card[aria-current]").boundingBox();
  assert.ok(y > 0 && y + height <= 420);
});

test("the callbacks of one line are numbered, and the latest of hundreds is drawn", async () => {
  await using timeline = await open("loop.js", "for (let i = 0; i < 312; i++) queueMicrotask(function job() {});");
  await timeline.stepTo(/repeats/);
  await timeline.press("ArrowRight");
  const card = timeline.region("Microtask queue").locator("[aria-current]");
  assert.match(await card.innerText(), /^job\s+312th\s+line 1/);
});
