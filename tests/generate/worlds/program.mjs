// Lays scenes out as one short program, among ordinary logs, timers and promises.
import { block } from "../chooser.mjs";
import { Draft } from "./draft.mjs";
import * as branches from "./scenes/branches.mjs";
import * as handover from "./scenes/handover.mjs";
import { loop } from "./scenes/loops.mjs";
import * as waits from "./scenes/waits.mjs";
import { chooseWorlds } from "./worlds.mjs";

const [MIN_LINES, MAX_LINES] = [8, 30];

const SCENES = [
  [8, branches.branch],
  [6, branches.guard],
  [2, branches.switches],
  [7, branches.pick],
  [3, branches.fallback],
  [3, branches.askedTwice],
  [3, branches.threeTogether],
  [12, branches.idle],
  [8, loop],
  [9, handover.handCallback],
  [1, handover.handBuiltIn],
  [2, handover.handResolve],
  [5, handover.handData],
  [2, handover.handPlugin],
  [2, handover.addAfterwards],
  [5, waits.wait],
  [4, waits.chain],
  [2, waits.readWithCallback],
  [6, waits.attempt],
  [1, waits.retry],
];

/**
 * @typedef {object} Program
 * @property {number} seed
 * @property {string} source
 * @property {string} fileName Its extension decides the kind of module.
 * @property {boolean} mayCrash Whether an error of its own is intended.
 * @property {import("./worlds.mjs").World[]} worlds
 */

/** @returns {Program} Equal seeds give equal programs and worlds. */
export function programFor(seed) {
  // Drawing again is simpler than making every scene fit a budget.
  for (let attempt = 0; ; attempt++) {
    const draft = new Draft(Math.imul(seed, 0x9e3779b1) ^ Math.imul(attempt, 0x85ebca6b));
    const statements = draft.chance(22) ? library(draft) : script(draft);
    let marks = 0;
    const source = [imports(draft), draft.declarations, statements]
      .filter((part) => part.length)
      .map((part) => `${part.join("\n")}\n`)
      .join("\n")
      .replaceAll("'@'", () => `'@${(10 + marks++).toString(36)}'`);
    const lines = source.split("\n").length - 1;
    if (lines < MIN_LINES || lines > MAX_LINES || marks < 3) continue;
    const fileName = draft.isModule ? "main.mjs" : "main.cjs";
    return { seed, source, fileName, mayCrash: draft.mayCrash, worlds: chooseWorlds(draft) };
  }
}

function imports({ knobs, namespace, isModule, usesFiles }) {
  const names = knobs.filter(({ group }) => group === "hidden").map(({ key }) => key);
  const load = (what, from) => (isModule ? `import ${what} from '${from}';` : `const ${what} = require('${from}');`);
  return [
    ...(usesFiles ? [load("fs", "node:fs")] : []),
    ...(names.length ? [load(namespace.slice(0, -1) || `{ ${names.join(", ")} }`, "./hidden.cjs")] : []),
  ];
}

function scene(draft) {
  const write = draft.choose(...SCENES.map(([weight, chosen]) => [weight, () => chosen]));
  return write !== waits.attempt && draft.chance(6) ? waits.attempt(draft, () => write(draft)) : write(draft);
}

const filler = (draft, least, most) =>
  draft.times(least, most, () => (draft.chance(55) ? draft.log() : draft.later([draft.log()])));

/** Marking a function async for an `await` in a callback of its own does no harm. */
const asyncFor = (statements) => (/\bawait\b/.test(statements.join()) ? "async " : "");

const takeChecks = (draft) => draft.checks.splice(0).map((check) => (draft.chance(40) ? draft.later([check]) : check));

/** Puts statements at the top level, in a function that is called, or in a callback. */
function place(draft, statements) {
  const kind = asyncFor(statements);
  const fitsTop = !/\breturn\b/.test(statements.join()) && (!kind || draft.isModule);
  const called = () => {
    const name = draft.word("main start sync build");
    return [
      `${kind}function ${name}() ${block(statements, filler(draft, 0, 1))}`,
      ...draft.times(1, draft.chance(12) ? 2 : 1, () => `${name}();`),
    ];
  };
  return draft.choose(
    [fitsTop ? 14 : 0, () => statements],
    [4, called],
    [1, () => [`setTimeout(${kind}() => ${block(statements)}, ${draft.delay()});`]],
    [1, () => [`Promise.resolve().then(${kind}() => ${block(statements)});`]],
  );
}

function script(draft) {
  const statements = filler(draft, 1, 2);
  for (let left = draft.oneOf(1, 1, 2, 2, 2, 3); left > 0; left--) {
    statements.push(...place(draft, scene(draft)), ...filler(draft, 0, 1));
    if (draft.chance(50)) statements.push(...takeChecks(draft));
  }
  // Only a CommonJS file dies at the same moment when it is loaded by other code.
  if (!draft.isModule && draft.chance(2)) statements.push(...handover.crashUnlessCalled(draft));
  return [...statements, ...takeChecks(draft), ...filler(draft, 1, 1)];
}

/** Exports that nothing in the file calls. One tests what another writes, and they may share a helper. */
function library(draft) {
  const shared = draft.chance(30) ? [`${draft.helper("trace audit", [draft.log()])}();`] : [];
  const define = (write) => {
    const name = draft.word("save close render handle publish");
    draft.parameters = [];
    const statements = [...filler(draft, 0, 1), ...write()];
    const parameters = draft.parameters.join(", ");
    draft.entries.push({ names: [name], call: `program.${name}(${parameters})`, exported: true });
    const [kind, code] = [asyncFor(statements), block(statements)];
    return draft.isModule
      ? `export ${kind}function ${name}(${parameters}) ${code}`
      : `exports.${name} = ${kind}(${parameters}) => ${code};`;
  };
  const first = define(() => [...scene(draft), ...shared, ...filler(draft, 0, 1)]);
  const writer = draft.chance(35) ? [define(() => [draft.write()])] : [];
  const second = define(() => [
    ...(draft.chance(40) ? scene(draft) : []),
    ...takeChecks(draft),
    ...shared,
    ...filler(draft, 1, 1),
  ]);
  return [...filler(draft, 0, 1), ...draft.shuffled([first, ...writer, second])];
}
