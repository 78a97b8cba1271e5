// Scenes in which an unknown chooses between pieces of code or between real values. A scene returns statements.
import { block } from "../../chooser.mjs";
import { arrow, body, braces } from "../draft.mjs";
import { condition, flag, number, text, value } from "../unknowns.mjs";

export function branch(draft) {
  const test = condition(draft);
  return draft.choose(
    [4, () => [`if (${test}) ${body(draft.times(1, 2, () => draft.effect()))}`]],
    [4, () => [`if (${test}) ${draft.effect()}`, `else ${draft.effect()}`]],
    [1, () => [`if (${test}) ${draft.effect()}`, `else if (${condition(draft)}) ${draft.effect()}`]],
    [1, () => [`${test} && ${draft.log()}`]],
    [1, () => [`if (${test}) await ${draft.oneOf("null", "Promise.resolve()")};`, draft.log()]],
  );
}

export function guard(draft) {
  const exit = draft.choose(
    [5, () => "return;"],
    [2, () => `return ${draft.complaint()}`],
    [1, () => block(draft.effect(), "return;")],
    [1, () => block(draft.complaint(), "process.exit(1);")],
    [draft.inTry ? 6 : 0, () => "throw new Error('invalid');"],
  );
  return [`if (${condition(draft)}) ${exit}`, ...draft.times(1, 2, () => draft.log())];
}

export function switches(draft) {
  const [subject, ...cases] = draft.chance(70) ? [text(draft), "'fast'", "'safe'"] : [number(draft), 0, 3];
  const arms = cases.map((match) => `case ${match}: ${draft.effect()}${draft.chance(80) ? " break;" : ""}`);
  return [`switch (${subject}) ${block(arms, draft.chance(60) ? [`default: ${draft.effect()}`] : [])}`];
}

/** Two real values of one kind, and a use that tells them apart. */
function pair(draft) {
  const either = (words, make) =>
    [make(draft.effect()), make(draft.chance(50) ? draft.log() : "void 0;")].map((source) =>
      draft.declare(words, source),
    );
  const object = (statement) => `{ write() ${statement === "void 0;" ? "{}" : braces([statement])} }`;
  const callable = (statement) => (statement === "void 0;" ? "() => {}" : arrow("", [statement]));
  const sleep = () => `new Promise((resolve) => setTimeout(resolve, ${draft.delay()}))`;
  const boxes = () => {
    const names = ["left primary", "right spare"].map((words) => draft.declare(words, "[]"));
    draft.checks.push(`if (${draft.oneOf(...names)}.length) ${draft.log()}`);
    return names;
  };
  return draft.choose(
    [3, () => [either("loud quiet remote local", object), (x) => `${x}.write();`]],
    [3, () => [either("verbose brief eager lazy", callable), (x) => `${x}();`]],
    [2, () => [["Promise.resolve()", sleep()], (x) => `${x}.then(${arrow("", [draft.log()])});`]],
    [1, () => [["queueMicrotask", "setImmediate"], (x) => `${x}(${arrow("", [draft.log()])});`]],
    [1, () => [[10, 200], (x) => `setTimeout(${arrow("", [draft.log()])}, ${x});`]],
    [1, () => [["'long'", "'short'"], (x) => `if (${x} === 'long') ${draft.effect()}`]],
    [1, () => [[1, 2], (x) => `for (let i = 0; i < ${x}; i++) ${draft.log()}`]],
    [2, () => [boxes(), (x) => `${x}.push('job');`]],
  );
}

export function pick(draft) {
  const [values, use] = pair(draft);
  const [first, second] = draft.shuffled(values);
  const table = () => draft.declare("table registry", `{ fast: ${first}, safe: ${second} }`);
  const map = () => draft.declare("routes drivers", `new Map([['fast', ${first}]])`);
  const picked = draft.choose(
    [5, () => `${condition(draft)} ? ${first} : ${second}`],
    [1, () => `(${flag(draft)} && ${first}) || ${second}`],
    [2, () => `${table()}[${text(draft)}] ${draft.oneOf("??", "||")} ${second}`],
    [1, () => `${map()}.get(${text(draft)}) ?? ${second}`],
    [1, () => `[${first}, ${second}][${number(draft)}] ?? ${first}`],
  );
  const name = draft.word("chosen target selected");
  return [`const ${name} = ${picked};`, use(name)];
}

/** A real value stands in where the hidden module has none. */
export function fallback(draft) {
  const real = draft.helper("standard builtIn", [draft.effect()]);
  const [name, holder] = [draft.word("handler reporter"), draft.word("overrides extras")];
  draft.knob("hidden", holder, ["{}", `{ ${name}() {} }`, ...(draft.chance(50) ? [] : [`{ ${name}: undefined }`])]);
  const from = draft.namespace + holder;
  return draft.choose(
    [3, () => [`const ${name} = ${from}.${name} ${draft.oneOf("||", "??")} ${real};`, `${name}();`]],
    [2, () => [`const { ${name} = ${real} } = ${from};`, `${name}();`]],
    [1, () => [`const ${name} = { ${name}: ${real}, ...${from} }.${name};`, `${name}?.();`]],
    [1, () => [`${from}.${name}?.(${real}());`]],
    [1, () => [`${draft.helper("runWith apply", ["step();"], `step = ${real}`)}(${from}.${name});`]],
  );
}

export function askedTwice(draft) {
  const name = draft.word("answer setting choice");
  const [source, ...tests] = draft.choose(
    [3, () => [flag(draft), name, draft.oneOf(name, `!${name}`)]],
    [2, () => [text(draft), `${name} === 'fast'`, draft.oneOf(`${name} !== 'fast'`, `${name} === 'safe'`, name)]],
    [2, () => [number(draft), `${name} > 2`, draft.oneOf(`${name} <= 2`, `${name} > 5`, `${name} === 0`)]],
  );
  // Asking the source itself again may give another answer.
  const [first, second] = tests.map((test) => (draft.chance(20) ? test.replace(name, source) : test));
  const again = `if (${second}) ${draft.log()}`;
  return [
    `const ${name} = ${source};`,
    `if (${first}) ${draft.effect()}`,
    draft.chance(30) ? draft.later([again]) : again,
  ];
}

/** Nothing differs until three answers depart from the usual together. */
export function threeTogether(draft) {
  const world = new Map();
  const [a, b, c] = [1, 2, 3].map(() => {
    const test = flag(draft);
    const knob = draft.knobs.at(-1);
    world.set(knob, knob.options[1]);
    return test;
  });
  draft.designed.push(world);
  const counted = () => {
    const score = draft.declare("score votes", "0", "let");
    draft.checks.push(`if (${score} === 3) ${draft.log()}`);
    return [a, b, c].map((test) => `if (${test}) ${score}++;`);
  };
  const relayed = () => {
    const [first, second] = ["armed primed", "cleared approved"].map((words) => draft.declare(words, "false", "let"));
    return [`if (${a}) ${first} = true;`, `if (${b}) ${second} = ${first};`, `if (${c} && ${second}) ${draft.log()}`];
  };
  return draft.choose(
    [1, () => [`if (${a} && ${b} && ${c}) ${draft.effect()}`]],
    [1, () => [`if (${a}) ${block(`if (${b}) ${block(`if (${c}) ${draft.effect()}`)}`)}`]],
    [2, counted],
    [2, relayed],
  );
}

/** The unknown is used, and steers nothing that prints. */
export function idle(draft) {
  const name = draft.word("label title summary");
  const sink = () => draft.hidden("track record measure", ["() => {}"]);
  return draft.choose(
    [2, () => [draft.log(draft.oneOf(text, number)(draft))]],
    [2, () => [`const ${name} = ${condition(draft)} ? 'on' : 'off';`, draft.log(name)]],
    [2, () => [`const ${name} = ${text(draft)} ${draft.oneOf("||", "??")} 'plain';`, draft.log(`\`as \${${name}}\``)]],
    [1, () => [`const ${name} = ${value(draft, "user account", [{ id: 1 }, null])}?.id;`, draft.log(name)]],
    [2, () => [`${sink()}('start', { size: ${number(draft)} });`]],
    [1, () => [`if (${condition(draft)}) ${sink()}('extra');`]],
    [1, () => [`let ${name} = 'plain';`, `if (${condition(draft)}) ${name} = 'rich';`, draft.log(name)]],
  );
}
