// What each region holds at each step.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch } from "./page.mjs";

const { open, close } = await launch();
after(close);

test("a zero timer waits in the task queue while microtasks run", async () => {
  await using timeline = await open(
    "order.js",
    `setTimeout(function zero() { console.log("z"); }, 0);
    setTimeout(function late() {}, 50);
    Promise.resolve()
      .then(function one() { console.log("1"); })
      .then(function two() {});
    console.log("s");`,
  );
  await timeline.assertSteps(`
    Line | Call stack | Pending | Waiting for a promise | Microtask queue | Task queue | Console
         |            |         |                       |                 |            |
         | script     |         |                       |                 |            |
    1    | script     | zero    |                       |                 |            |
    1    | script     |         |                       |                 | zero       |
    2    | script     | late    |                       |                 | zero       |
    4    | script     | late    |                       | one             | zero       |
    5    | script     | late    | two                   | one             | zero       |
    6    | script     | late    | two                   | one             | zero       | s
         |            | late    | two                   | one             | zero       | s
    4    | one        | late    | two                   |                 | zero       | s
    4    | one        | late    | two                   |                 | zero       | s, 1
         |            | late    |                       | two             | zero       | s, 1
    5    | two        | late    |                       |                 | zero       | s, 1
         |            | late    |                       |                 | zero       | s, 1
    1    | zero       | late    |                       |                 |            | s, 1
    1    | zero       | late    |                       |                 |            | s, 1, z
         |            | late    |                       |                 |            | s, 1, z
         |            |         |                       |                 | late       | s, 1, z
    2    | late       |         |                       |                 |            | s, 1, z
         |            |         |                       |                 |            | s, 1, z
         |            |         |                       |                 |            | s, 1, z`);
  await timeline.scrubber.fill("4");
  assert.match(await timeline.region("Pending").innerText(), /due at 50 ms/);
  await timeline.stepTo(/^The stack is empty, so the loop takes the oldest microtask: one\.$/);
  for (const name of ["nextTick queue", "Rendering"]) assert.equal(await timeline.region(name).count(), 0);
  assert.equal(await timeline.page.getByRole("list", { name: "Node's phase" }).count(), 0);
});

test("the stack nests, await leaves it, and calls that do nothing visible get no step", async () => {
  await using timeline = await open(
    "nested.js",
    `const twice = (n) => n * 2;
    function show(n) {
      console.log(twice(n));
    }
    async function load() {
      await null;
      show(2);
    }
    load();
    show(twice(3));`,
  );
  await timeline.assertSteps(`
    Line | Call stack   | Microtask queue | Console
         |              |                 |
         | script       |                 |
    5    | load, script |                 |
    6    | script       | rest of load    |
    2    | show, script | rest of load    |
    3    | show, script | rest of load    | 12
         |              | rest of load    | 12
    6    | load         |                 | 12
    2    | show, load   |                 | 12
    3    | show, load   |                 | 12, 4
         |              |                 | 12, 4
         |              |                 | 12, 4`);
});

test("a promise job is queued when its promise settles, not when it is registered", async () => {
  await using timeline = await open(
    "settle.js",
    `const { promise, resolve } = Promise.withResolvers();
    promise.then(function first() {});
    queueMicrotask(function second() {});
    resolve();
    clearTimeout(setTimeout(function never() {}, 9));`,
  );
  await timeline.assertSteps(`
    Line | Call stack | Pending | Waiting for a promise | Microtask queue
         |            |         |                       |
         | script     |         |                       |
    2    | script     |         | first                 |
    3    | script     |         | first                 | second
    4    | script     |         |                       | second, first
    5    | script     | never   |                       | second, first
    5    | script     |         |                       | second, first
         |            |         |                       | second, first
    3    | second     |         |                       | first
         |            |         |                       | first
    2    | first      |         |                       |
         |            |         |                       |
         |            |         |                       |`);
});

test("the engine's own ticks take their turns", async () => {
  await using timeline = await open("adopt.js", "(async () => Promise.resolve())().then(function done() {});");
  for (const job of ["follow a promise", "pass the result on", "done"]) {
    await timeline.stepTo(/takes the oldest microtask/);
    assert.deepEqual(await timeline.items("Call stack"), [job]);
  }
});

test("Node has a tick queue", async () => {
  await using timeline = await open(
    "ticks.cjs",
    `setImmediate(function soon() {});
    queueMicrotask(function job() {});
    process.nextTick(function tick() {});`,
  );
  await timeline.assertSteps(`
    Call stack | Pending | nextTick queue | Microtask queue | Task queue
               |         |                |                 |
    script     |         |                |                 |
    script     | soon    |                |                 |
    script     |         |                |                 | soon
    script     |         |                | job             | soon
    script     |         | tick           | job             | soon
               |         | tick           | job             | soon
    tick       |         |                | job             | soon
               |         |                | job             | soon
    job        |         |                |                 | soon
               |         |                |                 | soon
    soon       |         |                |                 |
               |         |                |                 |
               |         |                |                 |`);
});

test("frame callbacks wait for the rendering step, with microtasks between them", async () => {
  await using timeline = await open(
    "frame.js",
    `
    requestAnimationFrame(function a() { queueMicrotask(function m() {}); });
    requestAnimationFrame(function b() {});`,
  );
  await timeline.stepTo(/begins to draw a frame/);
  assert.deepEqual(await timeline.items("Rendering"), ["a", "b"]);
  await timeline.stepTo(/takes the oldest microtask: m/);
  assert.deepEqual(await timeline.items("Rendering"), ["b"]);
  await timeline.stepTo(/callback of this frame: b/);
  assert.deepEqual(await timeline.items("Rendering"), []);
});

test("an event's listeners share one task, with microtasks between them", async () => {
  await using timeline = await open(
    "port.js",
    `const { port1, port2 } = new MessageChannel();
    port1.onmessage = function a() { queueMicrotask(function m() {}); };
    port1.addEventListener("message", function b() {});
    port2.postMessage(1);`,
  );
  await timeline.assertSteps(`
    Call stack | Pending | Microtask queue | Task queue
               |         |                 |
    script     |         |                 |
    script     | a       |                 |
    script     |         |                 | a
               |         |                 | a
    a          |         |                 |
    a          |         | m               |
               |         | m               |
    m          |         |                 |
               |         |                 |
    b          |         |                 |
               |         |                 |
               |         |                 |`);
});

test("I/O stays with the host until it runs", async () => {
  await using timeline = await open("io.cjs", 'require("node:fs").readFile(__filename, function read() {});');
  await timeline.stepTo(/^The script ends/);
  assert.deepEqual(await timeline.items("Pending"), ["read"]);
  await timeline.press("ArrowRight");
  assert.deepEqual(await timeline.items("Task queue"), ["read"]);
  await timeline.stepTo(/in the poll phase/);
  assert.deepEqual(await timeline.items("Call stack"), ["read"]);
});

test("at a race, the reader can change to the other order and back", async () => {
  await using timeline = await open(
    "race.cjs",
    `setTimeout(function timer() { console.log("t"); }, 0);
    setImmediate(function immediate() { console.log("i"); });`,
  );
  const other = timeline.button("Show the other order");
  await timeline.stepTo(/^The script ends/);
  assert.equal(await other.count(), 0);
  await timeline.press("ArrowRight");
  assert.deepEqual(await timeline.items("Call stack"), ["timer"]);
  await timeline.page.getByText(/parts here.* goes on with i, t/).waitFor();
  await other.click();
  assert.deepEqual(await timeline.items("Call stack"), ["immediate"]);
  assert.deepEqual(await timeline.items("Task queue"), ["timer"]);
  await timeline.press("End");
  assert.deepEqual(await timeline.items("Console"), ["i", "t"]);
  await timeline.button("Back to the likeliest order").click();
  await timeline.press("End");
  assert.deepEqual(await timeline.items("Console"), ["t", "i"]);
});

test("an uncaught error ends a Node process, with its timer still pending", async () => {
  await using timeline = await open("crash.cjs", 'setTimeout(function late() {}, 5);\nthrow new Error("boom");');
  await timeline.press("End");
  assert.match(await timeline.caption(), /The process ends on line 2/);
  assert.deepEqual(await timeline.items("Console"), ["Uncaught Error: boom"]);
  assert.deepEqual(await timeline.items("Pending"), ["late"]);
});

test("a starving program shows its cycle turning while the task waits", async () => {
  await using timeline = await open(
    "starve.js",
    `setTimeout(function starved() {}, 0);
    function spin() { Promise.resolve().then(spin); }
    spin();`,
  );
  assert.ok((await timeline.lastPosition()) < 30);
  for (const caption of [/puts spin/, /puts spin/, /puts spin/, /steps repeat/, /starved still waits/, /^Stopped/]) {
    await timeline.stepTo(caption);
    assert.deepEqual(await timeline.items("Microtask queue"), ["spin"]);
    assert.deepEqual(await timeline.items("Task queue"), ["starved"]);
  }
});

test("an endless loop stays on the stack", async () => {
  await using timeline = await open("block.js", "setTimeout(function stuck() {});\nfunction f() { for (;;); }\nf();");
  await timeline.press("End");
  assert.deepEqual(await timeline.items("Call stack"), ["f", "script"]);
  assert.deepEqual(await timeline.items("Task queue"), ["stuck"]);
});

test("100,000 steps give a small page", async () => {
  await using timeline = await open(
    "long.js",
    `(async () => {
      for (let i = 0; i < 100_000; i++) console.log("line", await i);
    })();`,
  );
  assert.ok(timeline.bytes < 5_000_000, `${timeline.bytes} bytes`);
  assert.ok((await timeline.lastPosition()) < 30);
  await timeline.press("End");
  const text = await timeline.region("Console").innerText();
  assert.match(text, /line 0\s[^]*lines left out[^]*line 99999\s/);
});

test("a fold opens from its button or from a line that was printed in it, and folds again", async () => {
  await using timeline = await open("fold.js", "for (let i = 0; i < 60; i++) console.log(`n${i}.`);");
  const folded = await timeline.lastPosition();
  await timeline.stepTo(/repeats 56 more times/);
  await timeline.button("Unfold").click();
  assert.match(await timeline.caption(), /prints n3\./);
  assert.equal(await timeline.lastPosition(), folded + 55);
  await timeline.stepTo(/prints n6\./);
  await timeline.button("Fold again").click();
  assert.match(await timeline.caption(), /repeats 56 more times/);
  assert.equal(await timeline.lastPosition(), folded);
  await timeline.press("Enter");
  assert.equal(await timeline.lastPosition(), folded + 55);
  await timeline.page.reload();
  await timeline.press("End");
  await timeline.region("Console").getByText("n30.").click();
  assert.match(await timeline.caption(), /prints n30\./);
  await timeline.button("Fold again").click();
  assert.equal(await timeline.lastPosition(), folded);
});
