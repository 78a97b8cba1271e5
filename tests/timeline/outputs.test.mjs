// The list of outputs, and runs that start at an entry.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch } from "./page.mjs";

const { open, close } = await launch();
after(close);

const RACE = `console.log("first");
setTimeout(function timer() { console.log("t"); }, 0);
setImmediate(function immediate() { console.log("i"); });`;

/** @param {object} fields */
const having = (fields) => ({ edit: (data) => Object.assign(data, fields) });
const picker = ({ page }) => page.getByRole("button", { name: /^(Output \d|The only output)/ });
const choices = ({ page }) => page.getByRole("dialog").getByRole("listitem").getByRole("button");

test("any output opens from the list, and changing the order keeps the step", async () => {
  await using timeline = await open("race.cjs", RACE);
  await timeline.stepTo(/prints t/);
  const position = await timeline.position();
  await picker(timeline).click();
  assert.match(await choices(timeline).nth(0).innerText(), /The likeliest order\s+Prints first, t, i\./);
  assert.match(await choices(timeline).nth(1).innerText(), /Cause: .+\s+After the same first line, prints i, t\./);
  await choices(timeline).nth(1).click();
  assert.match(await picker(timeline).innerText(), /^Output 2 of 2/);
  assert.equal(await timeline.position(), position);
  assert.deepEqual(await timeline.items("Console"), ["first", "i"]);

  await timeline.button("Back to the likeliest order").click();
  assert.equal(await timeline.position(), position);
  assert.deepEqual(await timeline.items("Console"), ["first", "t"]);
  assert.equal(await timeline.button("Back to the likeliest order").count(), 0);
});

test("the page opens on the selected output, with its cause", async () => {
  const edit = (data) => {
    data.selected = 1;
    data.orders[1].when = "`<b>env</b>` on line 3 is set";
  };
  await using timeline = await open("selected.cjs", RACE, { edit });
  assert.ok(await timeline.page.getByText("Cause: <b>env</b> on line 3 is set.").isVisible());
  assert.equal(await timeline.page.locator("b").count(), 0);
  await timeline.press("End");
  assert.deepEqual(await timeline.items("Console"), ["first", "i", "t"]);
});

for (const [source, complete, moreOutputs, name, text] of [
  [RACE, true, 0, "Output 1 of 2", /this list is complete/],
  [RACE, true, 5, "Output 1 of 7", /was tried, but 5 more outputs are not listed/],
  [RACE, false, 0, "Output 1 of 2 found", /there may be other outputs\.$/],
  [RACE, false, 1, "Output 1 of 3 found", /there may be other outputs.* 1 more output is not listed/],
  ["console.log(1);", true, 0, "The only output", /this list is complete/],
  ["console.log(1);", false, 0, "Output 1 of 1 found", /there may be other outputs/],
]) {
  test(`the list says how complete it is: ${name}`, async () => {
    await using timeline = await open("complete.cjs", source, having({ complete, moreOutputs }));
    await timeline.button(name).click();
    assert.ok(await timeline.page.getByRole("dialog").getByText(text).isVisible());
  });
}

test("a dozen long causes can be read and chosen by keyboard at 400 px", async () => {
  const cause = (index) =>
    `\`process.env.${"LONG_".repeat(12)}\` is set, and the fetch on line ${index} answers second`;
  const edit = ({ orders }) =>
    orders.push(...Array.from({ length: 11 }, (_, index) => ({ ...orders[1], when: cause(index) })));
  await using timeline = await open("many.cjs", RACE, { edit, viewport: { width: 400, height: 720 } });
  await picker(timeline).press("Enter");
  for (let index = 1; index < 13; index++) {
    await timeline.press("ArrowDown");
    const choice = choices(timeline).nth(index);
    const { x, y, width, height } = await choice.boundingBox();
    assert.ok(x >= 0 && x + width <= 400 && y >= 0 && y + height <= 720, `choice ${index}`);
    assert.ok(await choice.evaluate((node) => node.scrollWidth <= node.clientWidth));
  }
  await timeline.press("ArrowRight");
  assert.equal(await timeline.position(), 0);
  await timeline.press("Enter");
  assert.match(await picker(timeline).innerText(), /^Output 13 of 13/);
  assert.ok((await timeline.page.evaluate(() => document.documentElement.scrollWidth)) <= 400);
  await picker(timeline).press("Enter");
  await timeline.press("Escape");
  assert.equal(await timeline.page.getByRole("dialog").count(), 0);
});

test("an output that differs only in its text parts in the job that prints it", async () => {
  const edit = ({ orders }) => {
    orders.push({ ...structuredClone(orders[0]), when: "`DEBUG` is set" });
    orders[1].logs[1].text = "debug";
  };
  await using timeline = await open("text.js", "console.log(1);\nsetTimeout(() => console.log(2));", { edit });
  await timeline.stepTo(/takes the next task/);
  assert.ok(await timeline.page.getByText("Cause: DEBUG is set. It goes on with debug.").isVisible());
});

test("a run that starts at an entry is not called the script", async () => {
  const flags = ["--entry", "save"];
  await using timeline = await open("entry.cjs", "exports.save = function save() { console.log(1); };", { flags });
  assert.match(await timeline.page.getByRole("heading", { level: 1 }).innerText(), /entry\.cjs · save\(\)/);
  await timeline.stepTo(/^The run starts at save\(\)/);
  assert.equal(await timeline.phase(), "");
  await timeline.stepTo(/prints 1, as part of save\(\)/);
  assert.deepEqual(await timeline.items("Call stack"), ["save"]);
  await timeline.stepTo(/^save\(\) ends/);
});

test("an event goes straight to its listener, and its second start waits in no queue", async () => {
  const source = 'document.querySelector("button").addEventListener("click", function one() { console.log(1); });';
  await using timeline = await open("twice.js", source, { flags: ["--entry", "click", "--twice"] });
  await timeline.assertSteps(`
    Call stack   | Pending | Task queue | Console
                 |         |            |
    click        |         |            |
    one          |         |            |
    one          |         |            | 1
                 |         |            | 1
    second start |         |            | 1
    one          |         |            | 1
    one          |         |            | 1, 1
                 |         |            | 1, 1
                 |         |            | 1, 1`);
  await timeline.scrubber.fill("5");
  assert.equal(await timeline.caption(), "click is started a second time.");
});
