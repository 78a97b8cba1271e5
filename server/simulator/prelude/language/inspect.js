// Shows a value close to Node's style, on one line unless it is given a layout,
// without running its getters or a proxy's traps.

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
const { toArray } = Iterator.prototype;

/**
 * @typedef {object} Options
 * @property {number} depth How many levels of nested objects to show.
 * @property {number} items How many to show of an array, a map or a set.
 * @property {number} keys
 * @property {number} characters
 * @property {number} budget
 * @property {boolean} callsCustom
 * @property {boolean} [isSorted]
 * @property {InstanceType<typeof import("./layout.js").Layout>} [layout]
 */
/** `opened` is the level of the last object whose parts were shown. @typedef {Options & { parents: object[], circular: object[], opened: number }} Walk */

/** @type {Options} */
const USUAL = {
  depth: 2,
  items: ITEMS_SHOWN,
  keys: ITEMS_SHOWN,
  characters: CHARACTERS_SHOWN,
  budget: BUDGET,
  callsCustom: true,
};

/** @param {number} count @param {string} noun */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string} text */
function quote(text) {
  const mark = ["'", '"', "`"].find((mark) => !text.includes(mark) && !(mark === "`" && text.includes("${"))) ?? "'";
  const escaped = text.replace(/[\p{Cc}\p{Cs}\\']/gu, (character) => {
    if (character === "'" && mark !== "'") return character;
    const code = character.charCodeAt(0).toString(16);
    return ESCAPES[character] ?? (code.length > 2 ? `\\u${code}` : `\\x${code.toUpperCase().padStart(2, "0")}`);
  });
  return mark + escaped + mark;
}

/** @param {string} whole @param {Walk} walk */
function showString(whole, { characters, layout, parents }) {
  const text = whole.slice(0, characters);
  const rest = whole === text ? "" : `... ${counted(whole.length - text.length, "more character")}`;
  return (layout ? layout.string(text, parents.length, quote) : quote(text)) + rest;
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

/** For the engine's class of each kind of iterator: its collection's name, and how to make one that is of no use yet. */
const ITERATORS = [new Map(), new Set()].map((empty) => {
  const spare = empty.keys.bind(empty);
  return { id: host.classOf(spare()), name: empty[Symbol.toStringTag], spare };
});

/** What an iterator of a map or a set has yet to give, without using it up. @param {object} value */
function preview(value) {
  const id = host.classOf(value);
  const kind = ITERATORS.find((it) => it.id === id);
  if (!kind) return undefined;
  const twin = kind.spare();
  const isEntries = host.copyIterator(value, twin);
  return { name: kind.name, isEntries, items: /** @type {any[]} */ (apply(toArray, twin, [])) };
}

/** @param {unknown} value */
function nameOf(value) {
  const name = typeof value === "function" ? peek(value, "name") : undefined;
  return typeof name === "string" ? name : "";
}

/** @param {unknown} value @param {Partial<Options>} options */
const inspectWith = (value, options) => show(value, { ...USUAL, ...options, parents: [], circular: [], opened: 0 });

/** @param {any} value @param {number} [depth] How many levels of nested objects to show. */
const inspect = (value, depth = 2) => inspectWith(value, { depth });

/** @param {any} value @param {Walk} walk @returns {string} */
function show(value, walk) {
  walk.budget--;
  if (run.isUnknown(value)) return showUnknown(value, walk);
  if (typeof value === "string") return showString(value, walk);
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
  run.hasShownUnknown = true;
  if (!likely) return run.unknowns.display(value);
  return typeof likely.value === "string" && walk.parents.length === 0 ? likely.value : show(likely.value, walk);
}

/** Only Node calls the program's own method. @param {object} value @param {Walk} walk */
function showCustom(value, walk) {
  const custom = walk.callsCustom && peek(value, CUSTOM);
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
  const kind = isNamespace(value) ? "Module" : "Object";
  const name = prototype === null ? `[${kind}: null prototype]` : nameOf(peek(prototype, "constructor"));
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
  if (head !== undefined && (keys.length === 0 || (isTooDeep && typeof value !== "function"))) return head;
  const left = preview(value);
  if (isTooDeep && left) return `[Object [${left.name} Iterator]]`;
  if (isTooDeep && (keys.length > 0 || size || host.inspectPromise(value)))
    return prototype === null ? name : `[${name}]`;

  const [level, openedBefore] = [walk.parents.length - 1, walk.opened];
  walk.opened = level;
  const parts = isList ? showElements(value, walk) : left ? showLeft(left, walk) : showContent(value, walk);
  const showEntry = (/** @type {string | symbol} */ key) => `${showKey(key, value)}: ${showProperty(value, key, walk)}`;
  const entries = limited(keys, keys.length, walk.keys, walk, showEntry);
  parts.push(...(walk.isSorted ? entries.sort() : entries));
  if (walk.isSorted && !isList) parts.sort();
  if (parts.length === 0) walk.opened = openedBefore;
  const tag = peek(value, Symbol.toStringTag);
  const suffix = typeof tag === "string" && tag !== name && !isNamespace(value) ? ` [${tag}]` : "";
  const label = `${name || "Object"}${size === undefined ? "" : `(${size})`}${suffix}`;
  const prefix =
    head ??
    (left
      ? `[${left.name} ${left.isEntries ? "Entries" : "Iterator"}]`
      : label === "Object" || label === `Array(${size})`
        ? ""
        : label);
  let inside = parts.length > 0 || left ? ` ${parts.join(", ")} ` : "";
  if (inside && walk.layout) {
    // Node counts the mark of a cycle, but not the space after that or after a head.
    const mark = walk.circular.includes(value) ? "<ref *1>".length + Number(head !== undefined) : 0;
    const opening = mark + prefix.length + (prefix && head === undefined ? 2 : 1);
    const list = isList ? { items: value, isCut: parts.length > walk.items } : undefined;
    inside = walk.layout.inside({ parts, opening, level, height: walk.opened - level, list });
  }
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

/** Its getters are ours (`modules/linking.js`). @param {object} value */
const isNamespace = (value) => getPrototypeOf(value) === null && peek(value, Symbol.toStringTag) === "Module";

/** @param {object} namespace @param {PropertyKey} key @param {Walk} walk */
function showExport(namespace, key, walk) {
  try {
    return show(Reflect.get(namespace, key), walk);
  } catch {
    return "<uninitialized>";
  }
}

/** @param {object} owner @param {PropertyKey} key @param {Walk} walk */
function showProperty(owner, key, walk) {
  if (isNamespace(owner)) return showExport(owner, key, walk);
  const { get, set, value } = getOwnPropertyDescriptor(owner, key) ?? {};
  return get && set ? "[Getter/Setter]" : get ? "[Getter]" : set ? "[Setter]" : show(value, walk);
}

/**
 * @template T
 * @param {Iterable<T>} items
 * @param {number} size
 * @param {number} most
 * @param {Walk} walk
 * @param {(item: T) => string} showItem
 */
function limited(items, size, most, walk, showItem) {
  const shown = [];
  for (const item of items) {
    if (shown.length >= most || walk.budget < 0) return [...shown, `... ${counted(size - shown.length, "more item")}`];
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
  while (index < list.length && shown.length < walk.items && walk.budget >= 0) {
    if (Object.hasOwn(list, index)) {
      shown.push(showProperty(list, index++, walk));
      continue;
    }
    indices ??= ownKeys(list)
      .slice(0, walk.items + 1)
      .map((key) => (typeof key === "string" ? +key : NaN));
    const next = indices.find((present) => present > index) ?? list.length;
    shown.push(`<${counted(next - index, "empty item")}>`);
    index = next;
  }
  return index < list.length ? [...shown, `... ${counted(list.length - index, "more item")}`] : shown;
}

/** @param {NonNullable<ReturnType<typeof preview>>} left @param {Walk} walk */
function showLeft({ isEntries, items }, walk) {
  const showPair = (/** @type {unknown[]} */ pair) => {
    const [parts, level] = [pair.map((item) => show(item, walk)), walk.parents.length];
    return `[${walk.layout?.inside({ parts, opening: 1, level, height: walk.opened - level }) ?? ` ${parts.join(", ")} `}]`;
  };
  return limited(items, items.length, walk.items, walk, (item) => (isEntries ? showPair(item) : show(item, walk)));
}

/** What a built-in object holds besides its properties. @param {object} value @param {Walk} walk @returns {string[]} */
function showContent(value, walk) {
  if (value instanceof Set)
    return limited(Set.prototype.values.call(value), value.size, walk.items, walk, (item) => show(item, walk));
  if (value instanceof Map) {
    return limited(
      Map.prototype.entries.call(value),
      value.size,
      walk.items,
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

module.exports = { inspect, inspectWith, peek, preview };
