// Renders the template as the project's own compiler parses it. Where a condition or a list is unknown, every way is
// rendered once, so the template asks no questions. Child components are out of sight.

const run = require("../../../language/run.js");
const { handOver } = require("../../../unknown/out-of-sight.js");
const { doubt } = require("../../../unknown/questions.js");
const { wordsOf } = require("../outside.js");
const { holdBindings, withoutHandlers } = require("../unseen.js");
const { ATTRIBUTE, NATIVE, addProp, listeners, registered } = require("./attributes.js");
const { BLANK, compileValue, namedIn } = require("./expressions.js");
const mounted = require("./mounted.js");
const parts = require("./parts.js");
const reactions = require("./reactions.js");

const { maybe, valueOf } = parts;

/** @typedef {import("./expressions.js").Locals} Locals */

/** The compiler's `NodeTypes` and `ElementTypes`. */
const [ELEMENT, TEXT, INTERPOLATION, COMPONENT] = [1, 2, 5, 1];
const HANDLER = /\s(@|v-on|v-model)/;
const DYNAMIC = /\{\{|\s([@:#.]|v-|ref=)|<([A-Z]|\w+-)/;
/** Among the locals, says that a ref leads to this part. */
const IS_SEEN = "#isSeen";
const LOOP = /^\s*\(?([^]*?)\)?\s+(?:in|of)\s+([^]*)$/;

/** @type {{ text: string, nodes: any[] | undefined } | undefined} */
let parsed;

/** Undefined for a template that is not HTML. @param {string} text */
function parse(text) {
  if (parsed?.text === text) return parsed.nodes;
  parsed = { text, nodes: undefined };
  try {
    const { children } = mounted.compiler.parse(text, { comments: false });
    if (!text.trim() || text.includes("<") || text.includes("{{")) parsed.nodes = children;
    children.forEach(prepare);
  } catch {
    // It is being typed.
  }
  return parsed.nodes;
}

/** Does the work that no render need repeat. @param {any} node */
function prepare(node) {
  Object.assign(node, { hasHandler: HANDLER.test(node.loc.source), isDynamic: DYNAMIC.test(node.loc.source) });
  node.branch = directive(node, "if") ?? directive(node, "else-if") ?? directive(node, "else");
  node.loop = LOOP.exec(directive(node, "for")?.exp?.content ?? "");
  for (const { exp } of node.type === INTERPOLATION ? [{ exp: node.content }] : (node.props ?? []))
    if (exp) compileValue(exp.content);
  node.children?.forEach(prepare);
}

/** @param {any} node @param {string} name */
const directive = (node, name) =>
  node.props?.find((/** @type {any} */ prop) => prop.type !== ATTRIBUTE && prop.name === name);
/** @param {Locals} locals @param {string} pattern */
const withBlanks = (locals, pattern) => ({
  ...locals,
  ...Object.fromEntries(wordsOf(pattern).map((name) => [name, BLANK])),
});
/** @param {unknown} children @param {unknown} [key] */
const group = (children, key) => mounted.Vue.h(mounted.Vue.Fragment, { key }, [children ?? []].flat());

/** @param {any[]} nodes @param {Locals} locals @returns {unknown[]} */
function renderAll(nodes, locals) {
  /** Whether an earlier branch of the chain was taken; undefined if that is unknown. @type {boolean | undefined} */
  let isTaken = false;
  return nodes
    .flatMap((node) => {
      const { branch } = node;
      if (!branch) return renderLoop(node, locals);
      if (branch.name === "if") isTaken = false;
      const render = () => {
        const condition = branch.exp ? valueOf(branch.exp, locals) : true;
        if (!condition) return null;
        isTaken = condition === BLANK ? undefined : true;
        return isTaken ? renderLoop(node, locals) : maybe(() => renderLoop(node, locals));
      };
      return isTaken ? null : isTaken === false ? render() : maybe(render);
    })
    .filter(Boolean);
}

/** @param {any} node @param {Locals} locals @returns {unknown} */
function renderLoop(node, locals) {
  const [, pattern, source] = node.loop ?? [];
  if (!source) return renderNode(node, locals);
  const list = valueOf({ content: source }, locals);
  if (list === BLANK || /[{[]/.test(pattern)) return maybe(() => renderNode(node, withBlanks(locals, pattern)));
  const names = wordsOf(pattern);
  const renderItem = (/** @type {unknown[]} */ ...values) =>
    group(renderNode(node, { ...locals, ...Object.fromEntries(names.map((name, at) => [name, values[at]])) }));
  return group(mounted.Vue.renderList(list, renderItem), `loop ${node.loc.start.offset}`);
}

/** @param {any} node @param {Locals} locals @returns {unknown} */
function renderNode(node, locals) {
  const isSeen = parts.isPageSeen || IS_SEEN in locals;
  if (parts.isInert ? !node.hasHandler : !isSeen && !node.isDynamic) return null;
  if (node.type === TEXT) return isSeen ? node.content : null;
  if (node.type === INTERPOLATION) {
    const value = valueOf(node.content, locals);
    return !isSeen ? null : Object(value) === value ? "…" : mounted.Vue.toDisplayString(value);
  }
  if (node.type !== ELEMENT) return null;
  /** @type {Record<string, any>} */
  const props = {};
  /** @type {import("./attributes.js").Place} */
  const place = {};
  for (const prop of node.props) addProp(props, prop, node, locals, place);
  if (node.tagType === NATIVE) {
    const children = renderAll(
      node.children,
      "ref" in props || place.directives ? { ...locals, [IS_SEEN]: true } : locals,
    );
    // Forms and labels decide what a click does by default.
    const isNeeded =
      isSeen ||
      "ref" in props ||
      place.directives ||
      listeners.some((each) => each.place === place) ||
      /^(form|label)$/.test(node.tag);
    if (!isNeeded) return children;
    place.vnode = mounted.Vue.h(node.tag, { ...props, key: node.loc.start.offset }, children);
    if (place.directives) mounted.Vue.withDirectives(place.vnode, place.directives);
    run.selfContained.add(place.vnode);
    return place.vnode;
  }
  if (node.tagType === COMPONENT) handOver(`<${node.tag}>`, registered(node.tag, "components"));
  const inner = withBlanks(locals, directive(node, "slot")?.exp?.content ?? "");
  const render = () => renderAll(node.children, inner);
  return node.tag === "template" ? render() : maybe(render);
}

function render() {
  const nodes = parse(mounted.template);
  listeners.length = 0;
  // No line of the script is the cause of what the template does.
  run.cursor[0] = 0;
  parts.begin();
  if (nodes && parts.isInert && !run.settings.hasEntry) return null;
  if (nodes) return reactions.rendering(() => group(renderAll(nodes, {})));
  holdBindings(mounted.template);
  if (reactions.isFlushObserved() || !mounted.hasSetup) doubt("model", "a template that is not HTML");
  return null;
}

/** @returns {import("../events.js").Handler[]} */
const handlers = () =>
  listeners
    .map((each) => ({
      ...each,
      element: each.place.vnode?.el,
      code: namedIn(each.text),
      owner: mounted.options.methods,
    }))
    .filter(({ element }) => element);

/** The project's code that a render can run. */
const rendered = () => namedIn(withoutHandlers(mounted.template));

module.exports = { handlers, parse, render, rendered };
