// Shows a value on one line, close to Node's style, without running its getters.

const host = require("./host.js");
const run = require("./run.js");

const ITEMS_SHOWN = 100;
const { getOwnPropertyDescriptor, getPrototypeOf } = Object;

/** QuickJS words its own errors differently from V8. @param {string} message */
function inV8Words(message) {
  return message.replace(/^cannot (read|set) property '(.*)' of (null|undefined)$/, (_, verb, key, value) => {
    return `Cannot ${verb} properties of ${value} (${verb === "read" ? "reading" : "setting"} '${key}')`;
  });
}

/** @param {string} text */
function quote(text) {
  const escaped = JSON.stringify(text).slice(1, -1).replaceAll('\\"', '"');
  return text.includes("'") && !text.includes('"') ? `"${escaped}"` : `'${escaped.replaceAll("'", "\\'")}'`;
}

/** @param {object} value @returns {string | undefined} */
function className(value) {
  for (let owner = getPrototypeOf(value); owner !== null && !run.isUnknown(owner); owner = getPrototypeOf(owner)) {
    const name = getOwnPropertyDescriptor(owner, "constructor")?.value?.name;
    if (typeof name === "string") return name;
  }
  return undefined;
}

/**
 * @param {any} value
 * @param {number} [depth] How many levels of nested objects to show.
 * @param {unknown[]} [parents]
 * @returns {string}
 */
function inspect(value, depth = 2, parents = []) {
  if (run.isUnknown(value)) return require("./unknown/value.js").display(value);
  if (typeof value === "string") return quote(value);
  if (typeof value === "bigint") return `${value}n`;
  if (Object(value) !== value) return Object.is(value, -0) ? "-0" : String(value);
  if (typeof value === "function") {
    const isClass = Function.prototype.toString.call(value).startsWith("class");
    return isClass ? `[class ${value.name || "(anonymous)"}]` : value.name ? `[Function: ${value.name}]` : "[Function (anonymous)]";
  }
  if (value instanceof Error) {
    const message = run.isUnknown(value.message) ? inspect(value.message) : inV8Words(String(value.message));
    return message ? `${value.name}: ${message}` : value.name;
  }
  if (value instanceof Date) return Number.isNaN(+value) ? "Invalid Date" : value.toISOString();
  if (value instanceof RegExp) return String(value);
  if (parents.includes(value)) return "[Circular]";
  const name = className(value);
  if (parents.length > depth) return `[${name ?? "Object"}]`;
  return inspectContainer(value, name, (inner) => inspect(inner, depth, [...parents, value]));
}

/** @param {any} value @param {string | undefined} name @param {(inner: unknown) => string} show */
function inspectContainer(value, name, show) {
  /** @template T @param {Iterable<T>} items @param {number} size @param {(item: T) => string} showItem */
  const list = (items, size, showItem) => {
    const shown = Iterator.from(items).take(ITEMS_SHOWN).map(showItem).toArray();
    return size > ITEMS_SHOWN ? [...shown, `... ${size - ITEMS_SHOWN} more items`] : shown;
  };
  const enclose = (/** @type {string} */ open, /** @type {string[]} */ items, close = "}") => {
    return items.length > 0 ? `${open} ${items.join(", ")} ${close}` : open + close;
  };
  if (Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value)) {
    const items = /** @type {unknown[]} */ (value);
    return enclose(name === "Array" ? "[" : `${name}(${items.length}) [`, list(items, items.length, show), "]");
  }
  if (value instanceof Set) return enclose(`${name}(${value.size}) {`, list(value, value.size, show));
  if (value instanceof Map) {
    return enclose(`${name}(${value.size}) {`, list(value, value.size, ([key, item]) => `${show(key)} => ${show(item)}`));
  }
  const promise = host.inspectPromise(value);
  if (promise) return `${name} { ${"value" in promise ? (promise.isRejected ? "<rejected> " : "") + show(promise.value) : "<pending>"} }`;

  const keys = Object.keys(value);
  const property = (/** @type {string} */ key) => {
    const { get, set, value: inner } = getOwnPropertyDescriptor(value, key) ?? {};
    const accessor = get && set ? "[Getter/Setter]" : get ? "[Getter]" : set && "[Setter]";
    return `${/^[A-Za-z_$][\w$]*$/.test(key) ? key : quote(key)}: ${accessor ?? show(inner)}`;
  };
  return enclose(name === "Object" ? "{" : `${name ?? "[Object: null prototype]"} {`, list(keys, keys.length, property));
}

module.exports = { inspect };
