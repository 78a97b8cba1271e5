// Before an entry, the component's refs and reactive objects stay real, and what they hold becomes unknown.

const host = require("../../../host.js");
const run = require("../../../language/run.js");
const { proxyParts } = require("../../../language/v8.js");
const { isUnknown } = require("../../../unknown/value.js");
const fixtures = require("../../../unknown/fixtures.js");
const { attempt, isObject, peek } = require("../../../unknown/objects.js");
const { Reach } = require("../../../unknown/reach.js");
const { earlierValue, isUsedOnlyAs } = require("../earlier.js");
const { exposed } = require("../index.js");
const mounted = require("./mounted.js");

/** Effects that answer one round may write real values again. */
const ROUNDS = 3;
const STEP = '\\s*(\\+\\+|\\+=\\s*[1-9]\\d*\\s*(?=[;"}\\n)]))';
const NOT_WRITTEN = "(?!\\s*(\\+\\+|--|[-+*/%&|^?<>]*=(?![=>])(?<![<>]=)|[\\]}]\\s*=))";

/** @type {any[]} */
const kept = [];
/** @type {WeakSet<any>} */
const forgotten = new WeakSet();

/** The static analysis must not make Vue's own objects unknown. */
function protect() {
  const { reactive, shallowReactive, readonly, shallowReadonly, ref, computed, customRef, toRef } = mounted.Vue;
  for (const create of [reactive, shallowReactive, readonly, shallowReadonly]) Object.freeze(proxyParts(create({}))[1]);
  if (!run.settings.hasEntry) return;
  /** @type {import("../../../unknown/fixtures.js").Fixture["follow"]} */
  const follow = (reach, owner, mayChange) => {
    reach.runsPackage = true;
    reach.addAll([peek(owner, "_rawValue"), peek(owner, "setter")], mayChange);
  };
  for (const sample of [ref(), computed(() => 0), customRef(() => ({})), toRef({}, "key")])
    fixtures.add(Object.getPrototypeOf(sample), { follow });
}

/** @template T @param {T} holder A ref or a reactive object. */
function keep(holder) {
  if (run.isSettingUp && isObject(holder)) kept.push(holder);
  return holder;
}

/** Whether every write to a ref, or to a member of `data`, adds a positive whole number. @param {string} name */
function onlyGrows(name) {
  const { script, template } = mounted;
  const access = "(@\\.value|this\\.@)";
  const inScript = [
    `${access}${STEP}`,
    `(?<!--\\s*)${access}${NOT_WRITTEN}`,
    "const @ = ref",
    "watch\\(@,",
    "(?<!\\.)@(: \\d|\\()",
  ];
  return (
    isUsedOnlyAs(name, script, inScript) &&
    isUsedOnlyAs(name, template, [`@${STEP}`, `(?<!(--|v-model\\S*=.)\\s*)@${NOT_WRITTEN}`])
  );
}

/** Returns whether anything was still real. @param {Map<unknown, string>} names */
function forgetOnce(names) {
  const { isRef, toRaw } = mounted.Vue;
  let hasChanged = false;
  for (const holder of [...kept, mounted.instance.data]) {
    for (const key of isRef(holder) ? ["value"] : Object.keys(toRaw(holder))) {
      const old = isRef(holder) ? toRaw(holder.value) : peek(toRaw(holder), key);
      if (forgotten.has(old) || isRef(old) || (!isUnknown(old) && old?.nodeType)) continue;
      const name = isRef(holder) ? names.get(holder) : key;
      const isNamed = name !== undefined && (isRef(holder) || holder === mounted.instance.data);
      const value = earlierValue(
        name ?? "the value of a ref",
        old,
        isNamed && typeof old === "number" && onlyGrows(name),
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

module.exports = { forget, keep, onlyGrows, protect };
