// The props of an HTML tag, as React is given them.

const run = require("../../../language/run.js");
const { isUnknown, unknown } = require("../../../unknown/value.js");
const { isPlainData } = require("../../../unknown/objects.js");
const { handOver } = require("../../../unknown/out-of-sight.js");
const { KINDS } = require("../../events/kinds.js");
const { callHandler } = require("../outside.js");
const { asChild, knownPart } = require("./stand-ins.js");

/** The user can change these, or they make the browser load something. */
const LEFT_OUT = /^(value|checked|defaultValue|defaultChecked|src|srcSet|href|action|formAction|autoFocus)$/;
/** @type {Record<string, string>} */
const EVENT_NAMES = { doubleclick: "dblclick", focus: "focusin", blur: "focusout" };

/** For each listener that React is given, the project's handler. @type {WeakMap<Function, unknown>} */
const handlers = new WeakMap();

/** The event that a prop such as `onClick` is for. @param {string} key */
function typeOf(key) {
  const name = key
    .slice(2)
    .replace(/Capture$/, "")
    .toLowerCase();
  return EVENT_NAMES[name] ?? name;
}

/** React copies the details of an event, and would guess at unknown ones. @param {any} event */
function withUnknownDetails(event) {
  const { type, target, currentTarget, nativeEvent } = event;
  const methods = ["preventDefault", "stopPropagation", "persist", "isDefaultPrevented", "isPropagationStopped"];
  const known = { type, target, currentTarget, nativeEvent };
  for (const name of methods) {
    const method = () => event[name]();
    run.selfContained.add(method);
    Object.assign(known, { [name]: method });
  }
  return unknown("event", { exists: true, isData: true, known });
}

/** @param {string} tag @param {any} given */
function propsOfTag(tag, given) {
  /** @type {Record<string, unknown>} */
  const props = {};
  for (const [key, value] of Object.entries(knownPart(given, `<${tag}>`))) {
    if (/^on[A-Z]/.test(key) && typeof value === "function") {
      const listener = (/** @type {unknown} */ event) =>
        void callHandler(value, () => value(withUnknownDetails(event)));
      run.closures.set(listener, [value]);
      if (KINDS.has(typeOf(key))) handlers.set((props[key] = listener), value);
      else handOver(`the ${typeOf(key)} event`, [value], "listener");
    } else if (key === "children") props[key] = asChild(value);
    else if (isUnknown(value) || LEFT_OUT.test(key)) continue;
    else if (key === "ref" || !isPlainData(value) || !Object.values(value).some(isUnknown)) props[key] = value;
  }
  return props;
}

module.exports = { handlers, propsOfTag, typeOf };
