// In the search for starvation: the objects of other files that an entry is given.

const host = require("../host.js");
const { find, requireModule } = require("../language/modules/registry.js");
const { kindOf } = require("../unknown/functions.js");
const { isObject, peek } = require("../unknown/objects.js");
const { isUnknown, unknown } = require("../unknown/value.js");

const MOST_USES = 8;

/** Those of whose methods none has been tried yet, each with the name of what made it. @type {Map<any, string>} */
const untouched = new Map();
let hasUsed = false;

/** @template T @param {T} made @param {string} maker */
function given(made, maker) {
  if (isObject(made) && !isUnknown(made)) untouched.set(made, maker);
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
  for (const [key, file, name, kind] of host.wiringOf(site, index)) {
    const exported = requireModule(find(0, file, true));
    const value = exported?.[name] ?? (name === "default" ? exported : undefined);
    const isUsable = !!value && !isUnknown(value) && typeof value === (kind === "maker" ? "function" : "object");
    const made = !isUsable ? undefined : kind === "maker" ? given(make(value), value.name) : given(value, name);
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
    return typeof method === "function" && !isUnknown(method) && kindOf(method) === "own";
  });
}

/** @typedef {{ answer: import("../host.js").Answer, subject: string, act: () => unknown }} Use */

/** @param {any} made @param {string} maker @returns {Use[]} */
const callsOf = (made, maker) =>
  methodsOf(made).map((name) => ({
    answer: "calledFirst",
    subject: `${maker}.${name}()`,
    act: () =>
      made[name](
        ...Array.from({ length: made[name].length }, () =>
          unknown(`an argument of ${name}()`, { origin: { isArgument: true } }),
        ),
      ),
  }));

/** @param {any} made @returns {Use[]} */
function flipsOf(made) {
  const names = isObject(made) && !isUnknown(made) ? host.switches() : [];
  return names
    .filter((name) => typeof peek(made, name) === "boolean")
    .map((name) => ({ answer: made[name] ? "false" : "true", subject: name, act: () => (made[name] = !made[name]) }));
}

/**
 * Whoever made an object may have used it, as by pausing it. Each such use is a path of its own.
 * @param {unknown[]} instances All that were made for the entry.
 */
function useOne(instances) {
  const calls = [...untouched].flatMap(([made, maker]) => callsOf(made, maker));
  const uses = [...(hasUsed ? [] : [...new Set([...instances, ...untouched.keys()])].flatMap(flipsOf)), ...calls].slice(
    0,
    MOST_USES,
  );
  untouched.clear();
  hasUsed = true;
  const use = uses.length > 0 && uses[host.pickScene(uses.length + 1) - 1];
  if (!use) return;
  host.depart(use.answer, use.subject.toWellFormed());
  use.act();
}

module.exports = { given, useOne, wiredArgument };
