// Before an entry, the component's refs and reactive objects stay real, and what they hold becomes unknown.

const host = require("../../../host.js");
const run = require("../../../language/run.js");
const { proxyParts, targetOf } = require("../../../language/v8.js");
const { alias, isUnknown } = require("../../../unknown/value.js");
const fixtures = require("../../../unknown/fixtures.js");
const { attempt, isObject, isPlainData, peek } = require("../../../unknown/objects.js");
const { doubt } = require("../../../unknown/questions.js");
const { Reach } = require("../../../unknown/reach.js");
const { earlierValue, isUsedOnlyAs } = require("../earlier.js");
const { exposed } = require("../index.js");
const { asPackage } = require("../outside.js");
const { root } = require("./component.js");
const mounted = require("./mounted.js");
const reactions = require("./reactions.js");

/** Effects that answer one round may write real values again. */
const ROUNDS = 3;
const NOT_WRITTEN = "(?!\\s*(\\+\\+|--|[-+*/%&|^?<>]*=(?![=>])(?<![<>]=)|[\\]}]\\s*=))";

/** @type {any[]} */
const kept = [];
/** The reactive objects whose keys are fixed. The static analysis makes any other unknown as a whole. @type {WeakSet<any>} */
const closed = new WeakSet();
/** @type {WeakSet<any>} */
const forgotten = new WeakSet();

/** These stay real, since Vue would not see an unknown list change. @type {WeakSet<any>} */
const watchedLists = new WeakSet();

/** @param {any} target A reactive object is being read. */
function noteRead(target) {
  reactions.noteRead(target);
  if (watchedLists.has(target)) {
    if (!run.isSettingUp) doubt("model", "what a watched list holds after earlier events");
  } else if (run.isSettingUp && Array.isArray(target) && !isUnknown(target) && reactions.isWatchingLoudly()) {
    watchedLists.add(target);
    fixtures.add(target, { follow: (reach) => reach.addAll(target, false) });
  }
}

/** The engine takes only a real list of keys from a proxy. @param {any} traps */
function protectTraps(traps) {
  const { get, ownKeys } = traps;
  traps.get = asPackage((/** @type {object} */ target, /** @type {unknown} */ key, /** @type {unknown} */ receiver) => {
    noteRead(target);
    return get.call(traps, target, key, receiver);
  });
  traps.ownKeys = asPackage((/** @type {object} */ target) =>
    isUnknown(target)
      ? (doubt("value", target), Reflect.ownKeys(Array.isArray(target) ? [] : {}))
      : ownKeys.call(traps, target),
  );
  Object.freeze(traps);
}

/** The static analysis must not make Vue's own objects unknown. */
function protect() {
  const { reactive, shallowReactive, readonly, shallowReadonly, ref, computed, customRef, toRef } = mounted.Vue;
  for (const create of [reactive, shallowReactive, readonly, shallowReadonly]) protectTraps(proxyParts(create({}))[1]);
  if (!run.settings.hasEntry) return;
  /** @type {import("../../../unknown/fixtures.js").Fixture["follow"]} */
  const follow = (reach, owner, mayChange) => {
    reach.runsPackage = true;
    reach.addAll([peek(owner, "_rawValue"), peek(owner, "setter")], mayChange);
  };
  for (const sample of [ref(), computed(() => 0), customRef(() => ({})), toRef({}, "key")])
    fixtures.add(Object.getPrototypeOf(sample), { follow });
}

/** Whether the object that is being made reactive gets no other keys, by all that the file does with it. @param {object} raw */
function hasFixedKeys(raw) {
  const { script, template } = root;
  const at = script.indexOf(host.siteText(run.cursor[0]) ?? "\0");
  const name = /const ([\w$]+)(?::[^=]*)? = $/.exec(script.slice(script.lastIndexOf("\n", at) + 1, at))?.[1];
  const keys = Object.keys(raw).filter((key) => /^\w+$/.test(key));
  const uses = [
    "const @",
    `(?<!delete )@\\.(${keys.join("|")})\\b`,
    "(\\.\\.\\.|(JSON\\.stringify|toRefs|watch)\\()@(?![.[])",
    "[</]@[\\s>]",
  ];
  return at >= 0 && !!name && keys.length > 0 && isUsedOnlyAs(name, script + template, uses);
}

/** @template T @param {T} holder A ref or a reactive object. */
function keep(holder) {
  if (!run.isSettingUp || !isObject(holder)) return holder;
  kept.push(holder);
  const raw = targetOf(Object(holder));
  if (raw && isPlainData(raw) && !Array.isArray(raw) && hasFixedKeys(raw)) {
    closed.add(holder);
    fixtures.add(raw, { follow: (reach, _, mayChange) => reach.addAll(Object.values(raw), mayChange) });
  }
  return holder;
}

/** Whether the file changes a ref, or a member, in no other way. @param {string} name @param {string} operator */
function isOnlyWrittenBy(name, operator) {
  const access = "(@\\.value|\\.@)";
  const step = `\\s*(${operator}\\s*\\d+\\s*(?=[;"}\\n)]))`;
  const inScript = [
    `${access}${step}`,
    `(?<!--[\\s\\w$]*)${access}${NOT_WRITTEN}`,
    "const @ = ref",
    "watch\\(@,",
    "(?<!\\.)@(: [\\d{]|\\()",
  ];
  const inTemplate = [`@${step}`, `(?<!(--|v-model\\S*=.)[\\s\\w$.]*)@${NOT_WRITTEN}`];
  return isUsedOnlyAs(name, root.script, inScript) && isUsedOnlyAs(name, root.template, inTemplate);
}

/** @param {string} name @returns {import("../earlier.js").Counting} */
const countingOf = (name) =>
  isOnlyWrittenBy(name, "\\+\\+|\\+=")
    ? "grows"
    : isOnlyWrittenBy(name, "\\+\\+|--|[-+]?=")
      ? "stays whole"
      : undefined;

/** Returns whether anything was still real. @param {Map<unknown, string>} names */
function forgetOnce(names) {
  const { isRef, toRaw } = mounted.Vue;
  let hasChanged = false;
  for (const holder of [...kept, root.instance.data]) {
    if (watchedLists.has(toRaw(holder))) continue;
    for (const key of isRef(holder) ? ["value"] : Object.keys(toRaw(holder))) {
      const old = isRef(holder) ? toRaw(holder.value) : peek(toRaw(holder), key);
      if (forgotten.has(old) || isRef(old) || (!isUnknown(old) && old?.nodeType) || watchedLists.has(old)) continue;
      if (isUnknown(old) && root.refs.values().some((filled) => filled === old)) continue;
      const name = isRef(holder) ? names.get(holder) : key;
      const isNamed = name !== undefined && (isRef(holder) || holder === root.instance.data || closed.has(holder));
      const value = earlierValue(
        name ?? "the value of a ref",
        old,
        isNamed && typeof old === "number" ? countingOf(name) : undefined,
      );
      forgotten.add(value);
      holder[key] = value;
      hasChanged = true;
    }
  }
  return hasChanged;
}

/** Returns whether all is unknown. @param {unknown[]} code The functions whose names for the refs are used. */
function forget(code) {
  const { names } = new Reach((it) => it.addAll(code, false));
  for (const name of Object.keys(exposed.bindings))
    names.set(
      attempt(() => exposed.bindings[name]),
      name,
    );
  let round = 0;
  mounted.isForgetting = true;
  for (; round < ROUNDS && forgetOnce(names); round++) host.checkpoint();
  mounted.isForgetting = false;
  return round < ROUNDS;
}

/** Where the analysis has made the object behind a proxy unknown, built-ins such as `JSON.stringify` must know. */
function markUnknowns() {
  for (const holder of kept) if (isUnknown(targetOf(holder))) alias(holder, targetOf(holder));
}

module.exports = { forget, keep, markUnknowns, protect };
