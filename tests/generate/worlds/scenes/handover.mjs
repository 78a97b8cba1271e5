// Scenes that hand a function or an object to the hidden module.
import { block } from "../../chooser.mjs";
import { arrow, braces } from "../draft.mjs";

/** When the hidden module does what it can do with its argument. */
const MOMENTS = [
  "",
  "act()",
  "queueMicrotask(act)",
  "process.nextTick(act)",
  "setImmediate(act)",
  "setTimeout(act, 10)",
  "setTimeout(act, 70)",
  "setTimeout(act, 500)",
  "act(); act()",
  "act(); act(); setTimeout(act, 70)",
];

/**
 * A hidden function that does one of `actions` to what it is `given`, at some moment.
 * With `entryNames` it also does so after the main run, as an entry.
 */
function receiver(draft, words, actions, entryNames) {
  const name = draft.word(words);
  const behaviours = MOMENTS.flatMap((moment) =>
    actions.map((action) => `(given) => { const act = (kept.${name} = () => ${action}); ${moment} }`),
  );
  draft.knob("hidden", name, [...behaviours, ...(draft.inTry ? ["fail"] : [])]);
  draft.keepers.push(name);
  if (entryNames) draft.entries.push({ names: [name, ...entryNames], call: `hidden.kept.${name}?.()` });
  return draft.namespace + name;
}

/** A function that runs `statements`, maybe by a detour, and the names that it goes by. */
function callback(draft, statements) {
  const helper = () => draft.helper("report refresh notify", statements);
  const holder = (member) => draft.declare("panel widget", `{ ${member} ${braces(statements)} }`);
  const named = (name) => [name, name];
  const wrapped = (name) => [`() => ${name}()`, name];
  const bound = (name) => [`${name}.bind(null)`, name];
  const alias = (name) => [...named(draft.declare("listener onChange", name)), name];
  return draft.choose(
    [6, () => [arrow("", statements)]],
    [2, () => [`async ${arrow("", [...statements, "await null;", draft.log()])}`]],
    [2, () => [arrow("event", [`if (event.ok) ${braces(statements)}`])]],
    [2, () => named(helper())],
    [2, () => wrapped(helper())],
    [1, () => [`() => ${holder("get fresh()")}.fresh`, "fresh"]],
    [1, () => [`() => ${holder("update()")}.update()`, "update"]],
    [1, () => alias(helper())],
    [1, () => bound(helper())],
    [1, () => [`() => ${draft.declare("hooks steps", `[${arrow("", statements)}]`)}.forEach((hook) => hook())`]],
  );
}

const CALLS = ["given({ ok: true })", "given({ ok: false })"];
const LISTEN = "watch subscribe onEvent schedule";

/** Any later hidden call may set off what was kept, so some scenes end with one. */
const flush = (draft, percent) => (draft.chance(percent) ? [`${draft.hidden("flush commit", ["() => {}"])}();`] : []);

export function handCallback(draft) {
  const statements = draft.times(1, draft.oneOf(1, 1, 2), () => draft.effect());
  const [source, ...names] = callback(draft, statements);
  const actions = source.startsWith("(event)") ? CALLS : CALLS.slice(0, 1);
  const call = `${receiver(draft, LISTEN, actions, names)}(${source});`;
  return [call, ...draft.times(0, 1, () => draft.log()), ...flush(draft, 25)];
}

export function handBuiltIn(draft) {
  const name = draft.declare("received saved", "[]");
  draft.checks.push(`if (${name}.length) ${draft.log()}`);
  const source = draft.oneOf(`${name}.push.bind(${name})`, `Object.assign.bind(null, ${name}, ['event'])`);
  return [`${receiver(draft, LISTEN, CALLS.slice(0, 1))}(${source});`];
}

export function handResolve(draft) {
  const given = draft.oneOf("resolve", "() => resolve()");
  const promise = `new Promise((resolve) => ${receiver(draft, "whenReady onceOpen", ["given()"], [])}(${given}))`;
  return draft.chance(50) ? [`await ${promise};`, draft.log()] : [`${promise}.then(${arrow("", [draft.log()])});`];
}

export function handData(draft) {
  const instance = () => {
    const name = draft.word("Counter Meter");
    draft.declarations.push(`class ${name} ${block("#n = 0;", "add() { this.#n++; }", "get n() { return this.#n; }")}`);
    return [`new ${name}()`, ["given.add()"], draft.oneOf("$.n > 0", "$.n === 2")];
  };
  const [source, actions, test] = draft.choose(
    [2, () => ["{ strict: false }", ["(given.strict = true)"], draft.oneOf("$.strict", "!$.strict")]],
    [1, () => ["{ port: 80 }", ["delete given.port", "(given.port = 0)"], draft.oneOf("$.port", "'port' in $")]],
    [1, () => ["{}", ["(given.extra = 1)"], draft.oneOf("$.extra", "Object.keys($).length")]],
    [1, () => ["{ db: { pool: 1 } }", ["given.db.pool++"], "$.db.pool > 1"]],
    [2, () => ["['a']", ["given.push('b')", "given.pop()"], draft.oneOf("$.length === 1", "$.includes('b')")]],
    [1, () => ["new Map()", ["given.set('key', 1)"], draft.oneOf("$.has('key')", "$.size")]],
    [2, instance],
  );
  const name = draft.declare("options store model context", source);
  const read = test.replace("$", name);
  draft.checks.push(draft.chance(75) ? `if (${read}) ${draft.log()}` : draft.log(read));
  const wrapped = draft.chance(20);
  const reached = actions.map((action) => (wrapped ? action.replace("given", "given.data") : action));
  const call = `${receiver(draft, "configure attach prepare", reached)}(${wrapped ? `{ data: ${name} }` : name});`;
  return [call, ...flush(draft, 15)];
}

export function handPlugin(draft) {
  const statements = [draft.effect()];
  const [source, action] = draft.choose(
    [2, () => [`{ name: 'banner', setup() ${braces(statements)} }`, "given.setup()"]],
    [1, () => [`{ hooks: { setup: ${arrow("", statements)} } }`, "given.hooks.setup()"]],
    [1, () => [`{ get setup() ${braces(statements)} }`, "given.setup"]],
    [1, () => [`new (class { setup() ${braces(statements)} })()`, "given.setup()"]],
  );
  const name = draft.declare("plugin extension", source);
  return [`${receiver(draft, "use register", [action], ["setup"])}(${name});`];
}

/** The object is harmless when it is handed over, and gains a function afterwards. */
export function addAfterwards(draft) {
  const added = arrow("", [draft.effect()]);
  const [source, action, add] = draft.oneOf(
    ["{}", "given.onDone?.()", `.onDone = ${added};`],
    ["[]", "given[0]?.()", `.push(${added});`],
    ["new Map()", "given.get('done')?.()", `.set('done', ${added});`],
  );
  const name = draft.declare("handlers middleware", source);
  return [
    `${receiver(draft, "mount install", [action], ["onDone", "push", "set"])}(${name});`,
    name + add,
    ...flush(draft, 50),
  ];
}

/** It crashes unless the callback came at once, so no crash may be shown. */
export function crashUnlessCalled(draft) {
  draft.mayCrash = true;
  const name = draft.declare("client socket", "null", "let");
  const connect = receiver(draft, "connect open", ["given({ id: 1 })"]);
  const knob = draft.knobs.at(-1);
  draft.designed.push(new Map([[knob, knob.options[1]]]));
  return [`${connect}((made) => { ${name} = made; });`, `const ${name}Id = ${name}.id;`, draft.log(`${name}Id`)];
}
