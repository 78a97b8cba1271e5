// The state of form controls. The user, or the browser restoring a form, may have changed it at any time.

const run = require("../../language/run.js");
const { unknownData } = require("../../unknown/index.js");
const stale = require("./stale.js");
const tree = require("./tree.js");

/** @typedef {import("./tree.js").Item} Item */

const NOT_TYPED_IN = /^(button|checkbox|hidden|image|radio|reset|submit)$/;

/** What the program last stored or read, and when. @type {WeakMap<Item, Record<string, { value: any, at: number }>>} */
const states = new WeakMap();
const now = () => run.turns + stale.now();

/** @param {Item} item */
const typeOf = ({ name, attributes }) =>
  attributes.get("type") ?? { button: "submit", input: "text", textarea: "textarea" }[name] ?? "";

/** @param {Item} item @param {"value" | "checked"} key */
function isEditable(item, key) {
  const isInView = item.isParsed || (stale.now() > item.since && tree.isConnected(item));
  if (!isInView || !/^(input|select|textarea)$/.test(item.name)) return false;
  const type = typeOf(item);
  return run.isUnknown(type) || (key === "value" ? !NOT_TYPED_IN.test(type) : /^(checkbox|radio)$/.test(type));
}

/** @param {Item} item @param {"value" | "checked"} key @param {unknown} value */
function write(item, key, value) {
  states.set(item, { ...states.get(item), [key]: { value, at: now() } });
  return value;
}

/** Where no user can type it, the value is the attribute. @param {Item} item @param {unknown} value */
function writeValue(item, value) {
  const tag = (item.isForeign ? item.tag : item.name) ?? "";
  const type = tag === "input" ? typeOf(item) : "";
  const isText = /^(input|textarea|select)$/.test(tag);
  const isNumber = /^(li|meter|progress)$/.test(tag);
  const isAttribute = /^(button|data|option|param)$/.test(tag) || (!run.isUnknown(type) && NOT_TYPED_IN.test(type));
  if (isAttribute || isNumber) tree.setAttribute(item, "value", tree.toText(isText ? (value ?? "") : value));
  if (!isAttribute) write(item, "value", isText ? tree.toText(value ?? "") : value);
}

/** @param {Item} item @param {"value" | "checked"} key @param {() => unknown} initial @returns {any} */
function read(item, key, initial) {
  const last = states.get(item)?.[key];
  if (last?.at === now()) return last.value;
  const value = last ? last.value : initial();
  if (!isEditable(item, key)) return item.isParsed && last && stale.isStale(key, 0) ? unknownData(key) : value;
  const known = run.isUnknown(value) ? run.unknowns.likelyOf(value) : { value };
  const traits = { type: key === "value" ? "string" : "boolean", likely: run.settings.hasEntry ? undefined : known };
  return write(item, key, unknownData(`the ${key === "value" ? "value" : "state"} of ${tree.describe(item)}`, traits));
}

module.exports = { read, typeOf, write, writeValue };
