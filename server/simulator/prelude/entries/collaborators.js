// In the search for starvation: what other files do with this one. They pass it objects, and start what it returns.

const host = require("../host.js");
const { find, modules, requireModule } = require("../language/modules/registry.js");
const { esmOf } = require("../language/modules/linking.js");
const { kindOf } = require("../unknown/functions.js");
const { classOf, isObject, isPlainData, membersOf, peek } = require("../unknown/objects.js");
const { departs } = require("../unknown/questions.js");
const state = require("../unknown/state.js");
const { isUnknown, unknown } = require("../unknown/value.js");

const MOST_USES = 8;
const MOST_EXPORTS = 4;

/** Those of whose methods none has been tried yet, each with the name of what made it. @type {Map<any, string>} */
const untouched = new Map();
let hasUsed = false;

/** @param {unknown} value @returns {value is Function} */
const isOwnFunction = (value) => typeof value === "function" && !isUnknown(value) && kindOf(value) === "own";

/** @param {Function} callee @param {string} name */
const argumentsFor = (callee, name) =>
  Array.from({ length: callee.length }, (_, at) =>
    unknown(`argument ${at + 1} of ${name}`, { origin: { isArgument: true } }),
  );

/** @template T @param {T} made @param {string} maker */
function given(made, maker) {
  if (typeof made === "object" && made && !isUnknown(made)) untouched.set(made, maker);
  return made;
}

/**
 * What an importer passes for a parameter (`lint/suspects/wiring.rs`), if that is known.
 * @param {number} site
 * @param {number} index
 * @param {(maker: Function) => unknown} make
 */
function wiredArgument(site, index, make) {
  /** @type {Record<string, unknown> | undefined} */
  let known;
  for (const [key, file, name, kind, maker] of host.wiringOf(site, index)) {
    const exported = requireModule(find(0, file, true));
    const value = exported?.[name] ?? (name === "default" ? exported : undefined);
    const isUsable = !!value && !isUnknown(value) && (kind === "maker" ? typeof value === "function" : isObject(value));
    const made = !isUsable ? undefined : kind === "maker" ? given(make(value), value.name) : given(value, name);
    if (made) host.depart("passed", maker);
    if (!key) return made;
    if (made) known = { ...known, [key]: made };
  }
  return known && unknown("the options", { exists: true, known, origin: { isArgument: true } });
}

/** @param {object} made */
function methodsOf(made) {
  const prototype = Object.getPrototypeOf(made);
  const names = [made, ...(prototype && prototype !== Object.prototype ? [prototype] : [])].flatMap(
    Object.getOwnPropertyNames,
  );
  return names.filter((name) => {
    const method = name !== "constructor" && (peek(made, name) ?? peek(prototype, name));
    return isOwnFunction(method);
  });
}

/** @typedef {{ answer: import("../host.js").Answer, subject: string, act: () => unknown }} Use */

/** @param {any} made @param {string} maker @returns {Use[]} */
const callsOf = (made, maker) =>
  methodsOf(made).map((name) => ({
    answer: "calledFirst",
    subject: `${maker}.${name}()`,
    act: () => made[name](...argumentsFor(made[name], name)),
  }));

/** @param {any} made @returns {Use[]} */
function flipsOf(made) {
  const names = isObject(made) && !isUnknown(made) ? host.switches() : [];
  return names
    .filter((name) => typeof peek(made, name) === "boolean")
    .map((name) => ({ answer: made[name] ? "false" : "true", subject: name, act: () => (made[name] = !made[name]) }));
}

/** An instance that the file exports is there for importers to use. */
function noteExportedInstances() {
  const { commonjs } = modules[0];
  const getters = Object.entries(esmOf(modules[0])?.getters ?? {});
  const fields = isPlainData(commonjs?.exports) ? Object.keys(commonjs?.exports) : [];
  const exported = [
    ...getters.map(([name, read]) => [name, read()]),
    ...fields.map((name) => [name, peek(commonjs?.exports, name)]),
  ];
  for (const [name, value] of exported) if (isPlainData(value) && classOf(value)) given(value, name);
}

/**
 * Whoever made an object may have used it, as by pausing it. Each such use is a path of its own.
 * @param {unknown[]} instances All that were made for the entry.
 */
function useOne(instances) {
  if (!hasUsed) noteExportedInstances();
  const calls = [...untouched].flatMap(([made, maker]) => callsOf(made, maker));
  const uses = [...(hasUsed ? [] : [...new Set([...instances, ...untouched.keys()])].flatMap(flipsOf)), ...calls].slice(
    0,
    MOST_USES,
  );
  untouched.clear();
  hasUsed = true;
  use(uses);
}

/** Makes one of these uses, or none. @param {Use[]} uses @param {import("../host.js").Answer} [answer] */
function use(uses, answer) {
  const chosen = uses.length > 0 && uses[host.pickScene(uses.length + 1) - 1];
  if (!chosen) return;
  host.depart(answer ?? chosen.answer, chosen.subject.toWellFormed());
  chosen.act();
}

/** A result that is one function, as an observable is, is there to be started. @param {any} made @param {boolean} [isSure] */
function startResult(made, isSure = false) {
  const [start, ...others] = typeof made === "function" ? [made] : isPlainData(made) ? membersOf(made) : [];
  if (others.length === 0 && isOwnFunction(start) && (isSure || departs("subscribes", "the caller")))
    Reflect.apply(start, made, [unknown("the subscriber", { origin: { isArgument: true } })]);
}

/** @type {(() => unknown) | undefined} */
let callExport;

/** Runs a file that imports this one, and picks one of its functions. Returns whether it has any. @param {string} file @param {string} name */
function loadImporter(file, name) {
  host.depart("imports", name);
  const exported = requireModule(find(0, file, true));
  if (!isObject(exported) || isUnknown(exported)) return false;
  const all = typeof exported === "function" ? [[exported.name, exported]] : Object.entries(exported);
  const functions = all.filter(([, value]) => isOwnFunction(value)).slice(0, MOST_EXPORTS);
  if (functions.length === 0) return false;
  const [key, callee] = functions[functions.length > 1 ? host.pickScene(functions.length) : 0];
  host.depart("called", `${key}()`.toWellFormed());
  callExport = () => callee(...argumentsFor(callee, key));
  return true;
}

/** Once the cycle is under way, a function that comes back is more likely there to stop it. */
function callImporter() {
  const result = /** @type {any} */ (callExport?.());
  if (typeof result === "function") return startResult(result, state.laps === 0);
  const isObjectMade = isObject(result) && !isUnknown(result) && !(Symbol.toStringTag in result);
  use(isObjectMade ? callsOf(result, "").slice(0, MOST_USES) : [], "calledNext");
}

module.exports = { callImporter, given, loadImporter, startResult, useOne, wiredArgument };
