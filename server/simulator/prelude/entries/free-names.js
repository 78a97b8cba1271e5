// Defines the globals that a file names. The rest cost nothing, and most files name few.

const run = require("../language/run.js");
const { define, defineLazily } = require("../language/globals.js");
const unknowns = require("../unknown/index.js");

/** @typedef {import("../language/run.js").FreeName} FreeName */

/** Through these, code can reach any global without naming it. */
const WAYS_TO_ALL = new Set(["globalThis", "window", "self", "global", "eval", "Function"]);

/** @type {Record<string, () => unknown> | undefined} */
let modelled;
let hasAll = false;
/** Names that nothing defines, unless code out of sight does. @type {FreeName[]} */
const absent = [];
let hasRunForeignCode = false;
/** @returns {typeof import("../browser/runtime.js").page | undefined} */
const page = () => Reflect.get(run.runtime, "page");

/** @param {string} name */
function defineModelled(name) {
  modelled ??= { ...require("../common/globals.js"), ...run.runtime.globals() };
  if (!(name in globalThis) && Object.hasOwn(modelled, name)) defineLazily(name, modelled[name]);
}

/** @param {FreeName[]} names @param {boolean} inPackage @param {boolean} hasWrapper Whether it runs as CommonJS. */
function declare(names, inPackage, hasWrapper) {
  for (const free of names) {
    const { name, probed, declared } = free;
    if (!hasAll && WAYS_TO_ALL.has(name)) {
      hasAll = true;
      defineModelled(name);
      Object.keys(modelled ?? {}).forEach(defineModelled);
    }
    if (name in globalThis || name === "arguments" || (hasWrapper && run.COMMONJS_NAMES.includes(name))) continue;
    defineModelled(name);
    if (name in globalThis) continue;
    if (run.runtime.isPlatformGlobal(name)) defineUnknown(free, () => unknowns.platformGlobal(name));
    else if (inPackage && !declared) continue;
    // Whoever calls an entry may have defined anything.
    else if (
      declared ||
      hasRunForeignCode ||
      (run.settings.hasEntry && !probed) ||
      run.runtime.mayHaveGlobal(name, probed)
    )
      defineForeign(free);
    else absent.push(free);
  }
}

/** @param {FreeName} free */
function defineForeign(free) {
  const { name, probed, declared } = free;
  const traits = { exists: declared, isLikelyTruthy: probed && !declared ? false : undefined };
  defineUnknown(free, () => unknowns.foreign(name, traits), !probed && !declared);
}

/** @param {FreeName} free @param {() => unknown} create @param {boolean} [mayBeAbsent] */
function defineUnknown({ name, isOutOfScope }, create, mayBeAbsent = false) {
  /** @type {unknown} */
  let value;
  /** @type {boolean | undefined} */
  let isPresent;
  Object.defineProperty(globalThis, name, {
    get() {
      const element = page()?.elementNamed?.(name);
      if (element) return element;
      value ??= create();
      // In a known page, an element may yet take the name.
      if (!mayBeAbsent) return page()?.elementNamed ? value : define(name, value);
      if (!isOutOfScope || run.settings.hasEntry) unknowns.mayThrow(name, 0);
      // It is more likely a slip than another script's.
      else if (!(isPresent ??= unknowns.isLooking() ? undefined : unknowns.departs("present", name)))
        throw new ReferenceError(`${name} is not defined`);
      return value;
    },
    set(next) {
      if (mayBeAbsent && run.handling.locally) unknowns.mayThrow(name, 0);
      Object.defineProperty(globalThis, name, { value: next, writable: true, enumerable: true });
    },
    configurable: true,
  });
}

/** Code out of sight has run, and may have added globals. */
function admitGlobals() {
  hasRunForeignCode = true;
  page()?.noteUnseenCode?.();
  delete page()?.defines;
  for (const free of absent.splice(0)) if (!(free.name in globalThis)) defineForeign(free);
}

/** Makes the modelled ones of these now, as a first line that read them would, so that replays find them made. @param {string[]} names */
function prepare(names) {
  for (const name of names) {
    defineModelled(name);
    if (Object.hasOwn(modelled ?? {}, name)) Reflect.get(globalThis, name);
  }
  // Guarded code seldom wants only `nextTick`.
  if (run.settings.guarded && names.includes("process")) Reflect.has(Object(Reflect.get(globalThis, "process")), "pid");
}

Object.assign(run, { declare, admitGlobals });
module.exports = { prepare };
