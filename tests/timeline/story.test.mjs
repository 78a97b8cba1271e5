// Errors, returned promises, phases and time: what the page says of them.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch } from "./page.mjs";

const { open, close } = await launch();
after(close);

/** Steps to each caption in turn, and compares the stack there. @param {Array<[RegExp, string]>} story */
async function assertStory(timeline, story) {
  for (const [caption, stack] of story) {
    await timeline.stepTo(caption);
    assert.equal((await timeline.items("Call stack")).join(", "), stack, `${caption}`);
  }
}

/** Every caption of the run. */
async function captionsOf(timeline) {
  const captions = [];
  for (let left = await timeline.lastPosition(); left > 0; left--) {
    await timeline.press("ArrowRight");
    captions.push(await timeline.caption());
  }
  return captions.join("\n");
}

const HANDLERS = `load().then(function a() {}).catch(function b() {});`;

test("an async function throws, then is skipped, and catch runs", async () => {
  await using timeline = await open("throw.js", `async function load() {\n  throw new Error("boom");\n}\n${HANDLERS}`);
  await timeline.assertSteps(`
    Line | Call stack   | Waiting for a promise | Microtask queue
         |              |                       |
         | script       |                       |
    1    | load, script |                       |
    2    | load, script |                       |
         | script       |                       |
    4    | script       |                       | skip a
    4    | script       | b                     | skip a
         |              | b                     | skip a
    4    | skip a       | b                     |
         |              |                       | b
    4    | b            |                       |
         |              |                       |
         |              |                       |`);
  await timeline.press("Home");
  await assertStory(timeline, [
    [/^load throws/, "load, script"],
    [/^load is async.* its promise is rejected with Error: boom/, "script"],
    [/was rejected and then has no handler for that, so a is skipped/, "skip a"],
    [/b, which is given Error: boom/, "b"],
  ]);
});

for (const [name, code, error] of [
  ["a throw statement", 'throw new Error("boom")', "Error: boom"],
  ["the engine", "null.x", "TypeError: Cannot read properties of null"],
  ["a built-in", 'JSON.parse("{")', "SyntaxError"],
]) {
  for (const pause of ["", "await null;"]) {
    test(`an error from ${name}, ${pause ? "after" : "before"} an await, is thrown on its line`, async () => {
      const source = `function check() {\n  ${code};\n}\nasync function load() { ${pause} check(); }\n${HANDLERS}`;
      await using timeline = await open("late.js", source);
      await assertStory(timeline, [[/^check throws/, pause ? "check, load" : "check, load, script"]]);
      assert.equal(await timeline.line(), "2");
      await assertStory(timeline, [
        [new RegExp(`^load is async.* rejected with ${error}`), pause ? "" : "script"],
        [/a is skipped/, "skip a"],
        [/microtask: b/, "b"],
      ]);
    });
  }
}

test("a rejected await throws, and a catch block takes it", async () => {
  await using timeline = await open(
    "await.js",
    `async function load() { try { await Promise.reject(new Error("no")); } catch (error) {} }
    load().catch(function b() {});`,
  );
  await assertStory(timeline, [
    [/rest of load, where await throws Error: no/, "load"],
    [/A catch block takes Error: no/, "load"],
    [/was fulfilled and catch has no handler for that, so b is skipped and the value is passed on/, "skip b"],
  ]);
});

test("a module's error is not blamed on the job after which it is reported", async () => {
  await using timeline = await open(
    "top.mjs",
    'queueMicrotask(function job() {});\nawait 0;\nqueueMicrotask(function last() {});\nthrow new Error("top");',
  );
  await assertStory(timeline, [
    [/^The script throws/, "script"],
    [/earlier error, so it is reported now: Uncaught Error: top/, ""],
  ]);
});

test("calling reject is no throw, and a throw that is caught rejects nothing", async () => {
  await using timeline = await open(
    "reject.js",
    `const { promise, reject } = Promise.withResolvers();
    promise.catch(function b() {});
    async function load() { Promise.reject(new TypeError("early")).catch(() => {}); await null; reject(new TypeError("no")); }
    load();
    (async function quiet() { try { throw { code: 1 }; } catch ({ code }) {} })();`,
  );
  const captions = await captionsOf(timeline);
  assert.match(captions, /A promise is rejected with TypeError: no, so b joins/);
  assert.doesNotMatch(captions, /load throws|is async/);
});

test("returning a promise takes two extra jobs, and each says why", async () => {
  await using timeline = await open(
    "return.js",
    `const inner = Promise.resolve();
    async function load() {
      return inner;
    }
    load().then(function done() { return new Promise((resolve) => setTimeout(resolve, 5)); });`,
  );
  await assertStory(timeline, [[/^load returns a promise.* must follow.* two extra jobs/, "load, script"]]);
  assert.equal(await timeline.line(), "3");
  assert.match(await timeline.region("Microtask queue").innerText(), /extra job 1 of 2/);
  await assertStory(timeline, [
    [/first of two extra jobs, the promise of load subscribes to the inner one/, "follow a promise"],
    [/inner promise has settled, so the second extra job joins/, ""],
    [/second extra job, the promise of load gets the inner one's result, and only now settles/, "pass the result on"],
    [/^done returns a promise, so the promise that then made must follow/, "done"],
    [/second extra job waits until the inner promise has settled/, ""],
    [/second extra job, the promise that then made gets/, "pass the result on"],
  ]);
});

test("a function that only resolves another promise is not said to return one", async () => {
  await using timeline = await open(
    "resolve.js",
    "const { resolve } = Promise.withResolvers();\n(async function load() { resolve(Promise.resolve()); return 1; })();",
  );
  const captions = await captionsOf(timeline);
  assert.match(captions, /first of two extra jobs/);
  assert.doesNotMatch(captions, /returns a promise/);
});

test("Node's phase label agrees with each step", async () => {
  await using timeline = await open(
    "phases.cjs",
    `process.nextTick(function tick() {});
    setImmediate(function soon() { queueMicrotask(function job() { process.nextTick(function after() {}); }); });
    setTimeout(function timer() {}, 50);`,
  );
  await timeline.assertSteps(`
    Phase      | Call stack | nextTick queue | Task queue
               |            |                |
    script     | script     |                |
    script     | script     | tick           |
    script     | script     | tick           |
    script     | script     | tick           | soon
    script     | script     | tick           | soon
    script     |            | tick           | soon
    ticks      | tick       |                | soon
    ticks      |            |                | soon
    check      | soon       |                |
    check      | soon       |                |
    check      |            |                |
    microtasks | job        |                |
    microtasks | job        | after          |
    microtasks |            | after          |
    ticks      | after      |                |
    ticks      |            |                |
    timers     |            |                | timer
    timers     | timer      |                |
    timers     |            |                |
               |            |                |`);
});

test("a microtask that goes ahead of a waiting tick says why", async () => {
  await using timeline = await open("module.mjs", "process.nextTick(() => {});\nqueueMicrotask(function job() {});");
  await timeline.stepTo(/^Ticks wait while Node is emptying the microtask queue.*: job/);
  assert.equal(await timeline.phase(), "microtasks");
});

test("a program that prints nothing says so", async () => {
  await using timeline = await open("silent.js", "setTimeout(() => {});");
  assert.match(await timeline.region("Console").innerText(), /Nothing is printed in this run/);
  await timeline.press("End");
  assert.match(await timeline.caption(), /Nothing was printed\.$/);
  await using other = await open("loud.js", "setTimeout(() => console.log(1));");
  assert.doesNotMatch(await other.region("Console").innerText(), /Nothing/);
  assert.equal(await other.page.getByRole("note").count(), 0);
});

for (const [name, source] of [
  ["import.mjs", 'import { load } from "./<b>gone.js";\nconsole.log(1);'],
  ["require.cjs", 'console.log(1);\nrequire("./<b>gone.js");'],
]) {
  test(`a missing file is named from the first step: ${name}`, async () => {
    await using timeline = await open(name, source);
    assert.match(await timeline.page.getByRole("note").innerText(), /^Missing.*: \.\/<b>gone\.js\. This run goes on/);
  });
}

test("the clock moves in a busy wait, and a timer falls due behind it", async () => {
  await using timeline = await open(
    "busy.js",
    `setTimeout(function due() {}, 20);
    function spin(end) {
      while (Date.now() < end);
    }
    spin(Date.now() + 100);
    setTimeout(function late() {}, 50);`,
  );
  await timeline.assertSteps(`
    Line | Clock  | Call stack   | Pending | Task queue
         | 0 ms   |              |         |
         | 0 ms   | script       |         |
    1    | 0 ms   | script       | due     |
    2    | 0 ms   | spin, script | due     |
    3    | 100 ms | spin, script | due     |
    3    | 100 ms | spin, script |         | due
    6    | 100 ms | script       | late    | due
         | 100 ms |              | late    | due
    1    | 100 ms | due          | late    |
         | 100 ms |              | late    |
         | 150 ms |              |         | late
    6    | 150 ms | late         |         |
         | 150 ms |              |         |
         | 150 ms |              |         |`);
});

test("the clock moves while Atomics.wait blocks", async () => {
  await using timeline = await open("block.cjs", "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 30);");
  await timeline.stepTo(/blocks until 30 ms/);
  assert.equal(await timeline.clock(), "30 ms");
});
