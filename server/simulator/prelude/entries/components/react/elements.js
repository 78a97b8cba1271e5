// Makes real elements of JSX. React gets no unknown prop or child, and a component out of sight has a stand-in.

const run = require("../../../language/run.js");
const { factsOf, isUnknown, unknown } = require("../../../unknown/value.js");
const { isOwn, kindOf } = require("../../../unknown/functions.js");
const { isPlainData } = require("../../../unknown/objects.js");
const { handOver } = require("../../../unknown/out-of-sight.js");
const { doubt } = require("../../../unknown/questions.js");
const { Reach } = require("../../../unknown/reach.js");
const { KINDS } = require("../../events/kinds.js");
const opaque = require("../opaque.js");
const { callHandler, doubtError, doubtSoon, mayPrint } = require("../outside.js");
const classes = require("./classes.js");
const hooks = require("./hooks.js");

/** The user can change these, or they make the browser load something. */
const LEFT_OUT = /^(value|checked|defaultValue|defaultChecked|src|srcSet|href|action|formAction|autoFocus)$/;
/** @type {Record<string, string>} */
const EVENT_NAMES = { doubleclick: "dblclick", focus: "focusin", blur: "focusout" };

/** For each listener that React is given, the project's handler. @type {WeakMap<Function, unknown>} */
const handlers = new WeakMap();
/** @type {WeakMap<Function, Function>} */
const wrappers = new WeakMap();

/** The last value that was provided, by context. @type {Map<unknown, unknown>} */
const provided = new Map();

/** The event that a prop such as `onClick` is for. @param {string} key */
function typeOf(key) {
  const name = key
    .slice(2)
    .replace(/Capture$/, "")
    .toLowerCase();
  return EVENT_NAMES[name] ?? name;
}

/** @param {any} value */
const isElement = (value) => !isUnknown(value) && hooks.React.isValidElement(value);

/** @param {any} child @returns {unknown} */
function asChild(child) {
  if (!isUnknown(child)) return Array.isArray(child) ? child.map(asChild) : child;
  const { name, isData, leadsTo = [], lost = [] } = factsOf(child);
  if (mayPrint([...leadsTo, ...lost])) doubt("value", name);
  return isData ? null : unchecked(hooks.React.createElement(StandIn, { name, given: {} }));
}

/** Unknown keys are left out, and React is not to warn of that. @param {any} element */
function unchecked(element) {
  if (element._store) element._store.validated = 1;
  return element;
}

/** The props that are known by name. @param {any} props @param {string} holder */
function knownPart(props, holder) {
  if (!isUnknown(props)) return props ?? {};
  const { known, lost = [] } = factsOf(props);
  handOver(holder, lost, "listener");
  return isPlainData(known) ? known : {};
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

/** The project's own functions and classes in a prop, or among the tags in it. @param {any} value @returns {unknown[]} */
function codeIn(value) {
  if (Array.isArray(value) && !isUnknown(value)) return value.flatMap(codeIn);
  if (!isElement(value)) return [value];
  const { type, props } = value;
  if (type === StandIn) return codeIn(Object.values(props.given));
  return typeof type === "string" || typeof type === "symbol"
    ? codeIn(props.children)
    : [props.Type ?? type].filter((each) => mayPrint([each])).concat(codeIn(props.children));
}

/** It may call what it is given or finds in a context, and render its children or not. @param {{ name: string, given: Record<string, any> }} props */
function StandIn({ name, given }) {
  const { ref, ...rest } = given;
  if (isPlainData(ref)) ref.current ??= unknown(`the ref of ${name}`);
  handOver(name, [...codeIn(Object.values(rest)), typeof ref === "function" && ref, ...provided.values()]);
  // A ref can be given under any name.
  const refs = Object.values(rest).filter((value) => isPlainData(value) && "current" in value);
  handOver(name, refs, "quiet", true);
  return typeof rest.children === "function" ? null : asChild(rest.children ?? null);
}

/** Runs a component that React could not be given as it is. @param {Function} Type */
function wrapperOf(Type) {
  /** @param {{ given: unknown }} props */
  function Wrapper({ given }) {
    const { isLoud, runsPackage } = new Reach((it) => it.addAll([given, ...provided.values()], false));
    if (!hooks.hasOnlyKnownHooks(Type)) {
      // It is partly out of sight in any case, and may be the top of a large tree.
      if (!isLoud && !runsPackage && !mayPrint([Type]))
        return StandIn({ name: `<${Type.name}>`, given: knownPart(given, Type.name) });
      doubtSoon("a hook that can render the component again");
    }
    try {
      return asChild(Type(given));
    } catch (error) {
      return (doubtError(error), null);
    }
  }
  if (!wrappers.has(Type)) wrappers.set(Type, Wrapper);
  return wrappers.get(Type);
}

/** Whether React can run a type by itself. @param {any} type @returns {boolean} */
function isInSight(type) {
  if (isUnknown(type)) return false;
  if (typeof type === "function") return isOwn(type);
  const inner = type?.render ?? type?.type;
  if (inner) return isInSight(inner) && (typeof inner !== "function" || hooks.hasOnlyKnownHooks(inner));
  return typeof type === "symbol" || !!(type?._context ?? type?.Provider);
}

/** @param {any} type @param {any} props @param {unknown[]} children */
function create(type, props, children) {
  const { createElement, Fragment, StrictMode } = hooks.React;
  if (typeof type === "string") return createElement(type, propsOfTag(type, props), ...children.map(asChild));
  // Only the development build gives an element a store.
  if (type === StrictMode && !createElement(type)._store) doubt("model", "`StrictMode`");
  const inner = children.length === 0 ? {} : { children: children.length === 1 ? children[0] : children };
  const { key, ...known } = isUnknown(props) ? {} : (props ?? {});
  const keyed = key === undefined || isUnknown(key) ? {} : { key };
  if (type === run.none) return createElement(Fragment, keyed, ...children.map(asChild));
  hooks.hasRepeatingEffects ||= classes.isClass(type);
  if (isInSight(type))
    opaque.hasErrorBoundary ||= !!(type.getDerivedStateFromError ?? type.prototype?.componentDidCatch);
  const isFunction = isInSight(type) && typeof type === "function" && kindOf(type) === "own";
  if (isFunction && (isUnknown(props) || !hooks.hasOnlyKnownHooks(type))) {
    const given = isUnknown(props)
      ? unknown("props", { exists: true, known: { ...factsOf(props).known, ...inner }, leadsTo: [props] })
      : { ...known, ...inner };
    return createElement(wrapperOf(type), { ...keyed, Type: type, given });
  }
  if (!isInSight(type) || isUnknown(props)) {
    const name = `<${isUnknown(type) ? factsOf(type).name : (type?.displayName ?? type?.name ?? "a component")}>`;
    const given = {
      ...knownPart(props, name),
      ...inner,
      "the type": isUnknown(type) || mayPrint([type]) ? type : undefined,
    };
    return createElement(StandIn, { ...keyed, name, given });
  }
  if ("value" in known && (type._context ?? type.Provider)) provided.set(type, known.value);
  return createElement(
    type,
    { ...known, ...keyed },
    ...(typeof type === "function" ? children : children.map(asChild)),
  );
}

/** Undefined in a function that is run by itself, whose caller is out of sight. @param {unknown} type @param {unknown} props @param {unknown[]} children */
function element(type, props, children) {
  if (run.entry > 0 && !hooks.isRendering()) return undefined;
  const made = unchecked(create(type, props, children));
  if (made._owner) run.selfContained.add(made._owner);
  return made;
}

module.exports = { asChild, element, handlers, typeOf };
