// What React renders in place of an unknown child, or of a component that is wholly or partly out of sight.

const state = require("../../../unknown/state.js");
const { factsOf, isUnknown, unknown } = require("../../../unknown/value.js");
const { isPlainData } = require("../../../unknown/objects.js");
const { handOver } = require("../../../unknown/out-of-sight.js");
const { doubt } = require("../../../unknown/questions.js");
const { Reach } = require("../../../unknown/reach.js");
const { siteOf } = require("../events.js");
const { doubtError, doubtSoon, mayPrint } = require("../outside.js");
const mounted = require("./mounted.js");
const { hasOnlyKnownHooks } = require("./unseen-hooks.js");

/** @type {WeakMap<Function, Function>} */
const wrappers = new WeakMap();

/** The last value that was provided, by context. @type {Map<unknown, unknown>} */
const provided = new Map();

/** @param {any} value */
const isElement = (value) => !isUnknown(value) && mounted.React.isValidElement(value);

/** @param {any} child @returns {unknown} */
function asChild(child) {
  if (!isUnknown(child)) return Array.isArray(child) ? child.map(asChild) : child;
  const { name, isData, leadsTo = [], lost = [] } = factsOf(child);
  if (mayPrint([...leadsTo, ...lost])) doubt("value", name);
  return isData ? null : unchecked(mounted.React.createElement(StandIn, { name, given: {} }));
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

/** The project's own functions and classes in a prop, or among the tags in it. @param {any} value @returns {unknown[]} */
function codeIn(value) {
  if (Array.isArray(value) && !isUnknown(value)) return value.flatMap(codeIn);
  if (!isElement(value)) return [value];
  const { type, props } = value;
  if (type === StandIn) return codeIn(Object.values(props.given));
  return typeof type === "string" || typeof type === "symbol"
    ? codeIn(props.children)
    : [props.Type ?? type, ...Object.values({ ...knownPart(props.given ?? props, "a child"), children: null })]
        .filter((each) => mayPrint([each]))
        .concat(codeIn(props.children));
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

/** A component with a hook out of sight may be the top of a large tree. @param {Function} Type @param {unknown} given */
function canSkip(Type, given) {
  const { isLoud, runsPackage } = new Reach((it) => it.addAll([given, ...provided.values()], false));
  if (isLoud || runsPackage || ((siteOf(Type) > 0 || !state.isPastGap) && mayPrint([Type]))) return false;
  mounted.skipped.push(Type);
  return true;
}

/** Runs a component that React could not be given as it is. @param {Function} Type */
function wrapperOf(Type) {
  /** @param {{ given: unknown }} props */
  function Wrapper({ given }) {
    if (!hasOnlyKnownHooks(Type)) {
      if (canSkip(Type, given)) return StandIn({ name: `<${Type.name}>`, given: knownPart(given, Type.name) });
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

module.exports = { StandIn, asChild, knownPart, provided, unchecked, wrapperOf };
