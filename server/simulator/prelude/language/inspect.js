// Shows a value on one line, close to Node's style, without running its getters or a proxy's traps.

const host = require("../host.js");
const run = require("./run.js");
const { inV8Words } = require("./messages.js");
const { siteOf } = require("./scheduling.js");
const { targetOf } = require("./v8.js");

const ITEMS_SHOWN = 100;
const CHARACTERS_SHOWN = 10000;
/** How many values one call may show in all. */
const BUDGET = 500;
const CUSTOM = Symbol.for("nodejs.util.inspect.custom");
/** @type {Record<string, string>} */
const ESCAPES = { "\b": "\\b", "\t": "\\t", "\n": "\\n", "\f": "\\f", "\r": "\\r", "\\": "\\\\", "'": "\\'" };

const { apply, getOwnPropertyDescriptor, getPrototypeOf, ownKeys } = Reflect;

/**
 * @typedef {object} Walk
 * @property {number} depth How many levels of nested objects to show.
 * @property {object[]} parents
 * @property {object[]} circular
 * @property {number} budget
 */

/** @param {number} count @param {string} noun */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string} whole */
function quote(whole) {
  const text = whole.slice(0, CHARACTERS_SHOWN);
  const mark = ["'", '"', "`"].find((mark) => !text.includes(mark) && !(mark === "`" && text.includes("${"))) ?? "'";
  const escaped = text.replace(/[\p{Cc}\p{Cs}\\']/gu, (character) => {
    if (character === "'" && mark !== "'") return character;
    const code = character.charCodeAt(0).toString(16);
    return ESCAPES[character] ?? (code.length > 2 ? `\\u${code}` : `\\x${code.toUpperCase().padStart(2, "0")}`);
  });
  return mark + escaped + mark + (whole === text ? "" : `... ${counted(whole.length - text.length, "more character")}`);
}

/** A data property, own or inherited. @param {object} value @param {PropertyKey} key @returns {any} */
function peek(value, key) {
  /** @type {object | null} */
  let owner = value;
  while (owner !== null && !run.isUnknown(owner)) {
    const target = targetOf(owner);
    const found = target ? undefined : getOwnPropertyDescriptor(owner, key);
    if (found) return found.value;
    owner = target ?? getPrototypeOf(owner);
  }
  return undefined;
}

/** @param {unknown} value */
function nameOf(value) {
  const name = typeof value === "function" ? peek(value, "name") : undefined;
  return typeof name === "string" ? name : "";
}

/** @param {any} value @param {number} [depth] How many levels of nested objects to show. */
const inspect = (value, depth = 2) => show(value, { depth, parents: [], circular: [], budget: BUDGET });

/** @param {any} value @param {Walk} walk @returns {string} */
function show(value, walk) {
  walk.budget--;
  if (run.isUnknown(value)) return showUnknown(value, walk);
  if (typeof value === "string") return quote(value);
  if (typeof value === "bigint") return `${value}n`;
  if (Object(value) !== value) return Object.is(value, -0) ? "-0" : String(value);
  const target = targetOf(value);
  // The prelude wraps built-in functions in proxies.
  if (target) return typeof target === "function" ? show(target, walk) : `Proxy(${show(target, walk)})`;

  const { parents, circular } = walk;
  if (parents.includes(value)) return `[Circular *${circular.indexOf(value) + 1 || circular.push(value)}]`;
  parents.push(value);
  const text = showCustom(value, walk) ?? showObject(value, walk);
  parents.pop();
  return circular.includes(value) ? `<ref *${circular.indexOf(value) + 1}> ${text}` : text;
}

/** Chance and the date are shown with their values in the main run. @param {unknown} value @param {Walk} walk */
function showUnknown(value, walk) {
  const likely = run.unknowns.likelyOf(value);
  if (!likely) return run.unknowns.display(value);
  return typeof likely.value === "string" && walk.parents.length === 0 ? likely.value : show(likely.value, walk);
}

/** Only Node calls the program's own method. @param {object} value @param {Walk} walk */
function showCustom(value, walk) {
  const custom = peek(value, CUSTOM);
  if (typeof custom !== "function" || (!run.runtime.callsCustomInspect && siteOf(custom) !== 0)) return undefined;
  if (getOwnPropertyDescriptor(value, "constructor")?.value?.prototype === value) return undefined;
  const options = { depth: walk.depth, stylize: (/** @type {string} */ text) => text };
  const result = apply(custom, value, [
    walk.depth - walk.parents.length + 1,
    options,
    (/** @type {unknown} */ inner) => show(inner, walk),
  ]);
  return result === value ? undefined : typeof result === "string" ? result : show(result, walk);
}

/**
 * What stands for an object that is more than its properties.
 * @param {any} value
 * @param {string} name
 * @param {Walk} walk
 */
function headOf(value, name, walk) {
  if (typeof value === "function") {
    if (!Function.prototype.toString.call(value).startsWith("class")) {
      return `[${name || "Function"}${nameOf(value) ? `: ${nameOf(value)}` : " (anonymous)"}]`;
    }
    const parent = nameOf(getPrototypeOf(value));
    return `[class ${nameOf(value) || "(anonymous)"}${parent && ` extends ${parent}`}]`;
  }
  if (value instanceof Error) {
    const read = (/** @type {"name" | "message"} */ key) =>
      value instanceof DOMException ? value[key] : peek(value, key);
    const message = read("message"),
      kind = read("name") === "Error" && name.endsWith("Error") ? name : read("name");
    const isBuiltIn = kind === "TypeError" || kind === "ReferenceError";
    const text =
      typeof message !== "string" ? message && show(message, walk) : isBuiltIn ? inV8Words(message) : message;
    return `${typeof kind === "string" ? kind : name}${text ? `: ${text}` : ""}`;
  }
  if (value instanceof Date) return Date.prototype.toJSON.call(value) ?? "Invalid Date";
  if (value instanceof RegExp) return RegExp.prototype.toString.call(value);
  const Box = [Number, String, Boolean, Symbol, BigInt].find((Type) => value instanceof Type);
  return Box && `[${Box.name}: ${show(apply(Box.prototype.valueOf, value, []), walk)}]`;
}

/** @param {any} value @param {Walk} walk */
function showObject(value, walk) {
  const prototype = getPrototypeOf(value);
  const name = prototype === null ? "[Object: null prototype]" : nameOf(peek(prototype, "constructor"));
  const head = headOf(value, name, walk);
  const isList = Array.isArray(value) || (ArrayBuffer.isView(value) && !(value instanceof DataView));
  const size = isList
    ? /** @type {unknown[]} */ (value).length
    : value instanceof Map || value instanceof Set
      ? value.size
      : undefined;
  // Listing the keys of a long array would take as long as the array is.
  const keys =
    (isList && size !== undefined && size > ITEMS_SHOWN) || value instanceof String ? [] : shownKeys(value, isList);
  const isTooDeep = walk.parents.length > walk.depth + 1 || walk.budget < 0;
  if (head !== undefined && (keys.length === 0 || isTooDeep)) return head;
  if (isTooDeep && (keys.length > 0 || size)) return prototype === null ? name : `[${name}]`;

  const parts = isList ? showElements(value, walk) : showContent(value, walk);
  parts.push(...limited(keys, keys.length, walk, (key) => `${showKey(key, value)}: ${showProperty(value, key, walk)}`));
  const tag = peek(value, Symbol.toStringTag);
  const suffix = typeof tag === "string" && tag !== name ? ` [${tag}]` : "";
  const label = `${name || "Object"}${size === undefined ? "" : `(${size})`}${suffix}`;
  const prefix = head ?? (label === "Object" || label === `Array(${size})` ? "" : label);
  const inside = parts.length > 0 ? ` ${parts.join(", ")} ` : "";
  return `${prefix}${prefix && " "}${isList ? `[${inside}]` : `{${inside}}`}`;
}

/** @param {object} value @param {boolean} isList */
function shownKeys(value, isList) {
  const symbols = Object.getOwnPropertySymbols(value).filter((key) => getOwnPropertyDescriptor(value, key)?.enumerable);
  const keys = Object.keys(value);
  if (value instanceof Error) {
    const hidden = ["cause", "errors"].filter((key) => getOwnPropertyDescriptor(value, key)?.enumerable === false);
    return [...keys.filter((key) => !/^(name|message|stack)$/.test(key)), ...symbols, ...hidden];
  }
  return [...(isList ? keys.filter((key) => !/^\d+$/.test(key)) : keys), ...symbols];
}

/** @param {string | symbol} key @param {object} owner */
function showKey(key, owner) {
  if (typeof key === "symbol") return String(key);
  if (!getOwnPropertyDescriptor(owner, key)?.enumerable) return `[${key}]`;
  return /^[A-Za-z_]\w*$/.test(key) ? key : quote(key);
}

/** @param {object} owner @param {PropertyKey} key @param {Walk} walk */
function showProperty(owner, key, walk) {
  const { get, set, value } = getOwnPropertyDescriptor(owner, key) ?? {};
  return get && set ? "[Getter/Setter]" : get ? "[Getter]" : set ? "[Setter]" : show(value, walk);
}

/**
 * @template T
 * @param {Iterable<T>} items
 * @param {number} size
 * @param {Walk} walk
 * @param {(item: T) => string} showItem
 */
function limited(items, size, walk, showItem) {
  const shown = [];
  for (const item of items) {
    if (shown.length === ITEMS_SHOWN || walk.budget < 0)
      return [...shown, `... ${counted(size - shown.length, "more item")}`];
    shown.push(showItem(item));
  }
  return shown;
}

/** @param {any} list @param {Walk} walk */
function showElements(list, walk) {
  const shown = [];
  /** Listed only once there is a hole. @type {number[] | undefined} */
  let indices;
  let index = 0;
  while (index < list.length && shown.length < ITEMS_SHOWN && walk.budget >= 0) {
    if (Object.hasOwn(list, index)) {
      shown.push(showProperty(list, index++, walk));
      continue;
    }
    indices ??= ownKeys(list)
      .slice(0, ITEMS_SHOWN + 1)
      .map((key) => (typeof key === "string" ? +key : NaN));
    const next = indices.find((present) => present > index) ?? list.length;
    shown.push(`<${counted(next - index, "empty item")}>`);
    index = next;
  }
  return index < list.length ? [...shown, `... ${counted(list.length - index, "more item")}`] : shown;
}

/** What a built-in object holds besides its properties. @param {object} value @param {Walk} walk @returns {string[]} */
function showContent(value, walk) {
  if (value instanceof Set)
    return limited(Set.prototype.values.call(value), value.size, walk, (item) => show(item, walk));
  if (value instanceof Map) {
    return limited(
      Map.prototype.entries.call(value),
      value.size,
      walk,
      ([key, item]) => `${show(key, walk)} => ${show(item, walk)}`,
    );
  }
  if (value instanceof WeakMap || value instanceof WeakSet) return ["<items unknown>"];
  if (value instanceof ArrayBuffer) return [`[byteLength]: ${value.byteLength}`];
  const promise = host.inspectPromise(value);
  if (!promise) return [];
  return ["value" in promise ? (promise.isRejected ? "<rejected> " : "") + show(promise.value, walk) : "<pending>"];
}

module.exports = { inspect, peek };
