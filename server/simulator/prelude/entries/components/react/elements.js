// Makes real elements of JSX. React gets no unknown prop or child.

const run = require("../../../language/run.js");
const { factsOf, isUnknown, unknown } = require("../../../unknown/value.js");
const { isOwn, kindOf } = require("../../../unknown/functions.js");
const { doubt } = require("../../../unknown/questions.js");
const { isEarlier } = require("../earlier.js");
const opaque = require("../opaque.js");
const { mayPrint } = require("../outside.js");
const classes = require("./classes.js");
const mounted = require("./mounted.js");
const { StandIn, asChild, knownPart, provided, unchecked, wrapperOf } = require("./stand-ins.js");
const { propsOfTag } = require("./tags.js");
const { hasOnlyKnownHooks } = require("./unseen-hooks.js");

/** Whether React can run a type by itself. @param {any} type @returns {boolean} */
function isInSight(type) {
  if (isUnknown(type)) return false;
  if (typeof type === "function") return isOwn(type);
  const inner = type?.render ?? type?.type;
  if (inner) return isInSight(inner) && (typeof inner !== "function" || hasOnlyKnownHooks(inner));
  return typeof type === "symbol" || !!(type?._context ?? type?.Provider);
}

/** A new key makes a new component. @param {unknown} key @param {unknown} type */
function keyOf(key, type) {
  if (!isUnknown(key)) return key === undefined ? {} : { key };
  const { isInteger, offset = { from: key, by: 0 } } = factsOf(key);
  if (isInteger && isEarlier(offset.from)) return { key: `${factsOf(offset.from).name} + ${offset.by}` };
  if (mounted.isForgotten && !run.isSettingUp && mayPrint([type])) doubt("model", "whether a key has changed");
  return {};
}

/** @param {any} type @param {any} props @param {unknown[]} children */
function create(type, props, children) {
  const { createElement, Fragment, StrictMode } = mounted.React;
  if (typeof type === "string") return createElement(type, propsOfTag(type, props), ...children.map(asChild));
  // Only the development build gives an element a store.
  if (type === StrictMode && !createElement(type)._store) doubt("model", "`StrictMode`");
  const inner = children.length === 0 ? {} : { children: children.length === 1 ? children[0] : children };
  const { key, ...known } = isUnknown(props) ? {} : (props ?? {});
  const keyed = keyOf(key, type);
  if (type === run.none) return createElement(Fragment, keyed, ...children.map(asChild));
  mounted.hasRepeatingEffects ||= classes.isClass(type);
  if (isInSight(type))
    opaque.hasErrorBoundary ||= !!(type.getDerivedStateFromError ?? type.prototype?.componentDidCatch);
  const isFunction = isInSight(type) && typeof type === "function" && kindOf(type) === "own";
  if (isFunction && (isUnknown(props) || !hasOnlyKnownHooks(type))) {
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
  if (run.entry > 0 && !mounted.isRendering()) return undefined;
  const made = unchecked(create(type, props, children));
  if (made._owner) run.selfContained.add(made._owner);
  return made;
}

module.exports = { element };
