// Renders the template as the project's own compiler parses it. Where a condition or a list is unknown, every way is
// rendered once, so the template asks no questions.

const run = require("../../../language/run.js");
const { handOver } = require("../../../unknown/out-of-sight.js");
const { doubt } = require("../../../unknown/questions.js");
const { wordsOf } = require("../outside.js");
const { holdBindings, withoutHandlers } = require("../unseen.js");
const { ATTRIBUTE, NATIVE, addProp, listeners, registered } = require("./attributes.js");
const { renderChild } = require("./children.js");
const { OWNER, ownerOf, root } = require("./component.js");
const { BLANK, compileValue, namedIn } = require("./expressions.js");
const mounted = require("./mounted.js");
const parts = require("./parts.js");
const reactions = require("./reactions.js");

const { maybe, valueOf } = parts;

/** @typedef {import("./expressions.js").Locals} Locals */

/** The compiler's `NodeTypes` and `ElementTypes`. */
const [ELEMENT, TEXT, INTERPOLATION, COMPONENT, SLOT] = [1, 2, 5, 1, 2];
const HANDLER = /\s(@|v-on|v-model)/;
const DYNAMIC = /\{\{|\s([@:#.]|v-|ref=)|<([A-Z]|\w+-|slot|component)/;
/** Among the locals, says that a ref leads to this part. */
const IS_SEEN = "#isSeen";
/** And that Vue may keep or replace this part by a key that is unknown. */
const IS_SHIFTING = "#isShifting";
const LOOP = /^\s*\(?([^]*?)\)?\s+(?:in|of)\s+([^]*)$/;

/** @type {Map<string, any[] | undefined>} */
const parsed = new Map();

/** Undefined for a template that is not HTML. @param {string} text */
function parse(text) {
  if (parsed.has(text)) return parsed.get(text);
  parsed.set(text, undefined);
  try {
    const { children } = mounted.compiler.parse(text, { comments: false });
    children.forEach(prepare);
    if (!text.trim() || text.includes("<") || text.includes("{{")) parsed.set(text, children);
  } catch {
    // It is being typed.
  }
  return parsed.get(text);
}

/** Does the work that no render need repeat. @param {any} node */
function prepare(node) {
  Object.assign(node, { hasHandler: HANDLER.test(node.loc.source), isDynamic: DYNAMIC.test(node.loc.source) });
  node.branch = directive(node, "if") ?? directive(node, "else-if") ?? directive(node, "else");
  node.key = node.props?.find((/** @type {any} */ prop) => prop.name === "bind" && prop.arg?.content === "key")?.exp;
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

/** Vue mounts and unmounts children in the order of their places, if each part keeps its own. @param {any} node @param {unknown} rendered */
const inPlace = (node, rendered) =>
  mounted.followsChildren ? group(rendered, `at ${node.loc.start.offset}`) : rendered;

/** @param {any[]} chain A `v-if` and the branches after it. @param {Locals} locals @returns {unknown[]} */
function renderBranches([node, ...rest], locals) {
  if (!node) return [];
  const condition = node.branch.exp ? valueOf(node.branch.exp, locals) : true;
  if (condition !== BLANK) return condition ? [renderLoop(node, locals)] : renderBranches(rest, locals);
  return [maybe(() => renderLoop(node, locals)), rest.length > 0 && maybe(() => renderBranches(rest, locals))];
}

/** @param {any[]} nodes @param {Locals} locals @returns {unknown[]} */
function renderAll(nodes, locals) {
  /** @type {any[][]} */
  const chains = [];
  for (const node of nodes) {
    const isSpace = node.type === TEXT && !node.content.trim();
    const chain = node.branch && node.branch.name !== "if" && chains.findLast(([first]) => first.branch?.name === "if");
    if (chain) chain.push(node);
    else if (!isSpace || parts.isPageSeen || IS_SEEN in locals) chains.push([node]);
  }
  /** @param {any[]} chain */
  const renderChain = (chain) => inPlace(chain[0], renderBranches(chain, locals).flat(Infinity).filter(Boolean));
  return chains
    .flatMap((chain) => (chain[0].branch ? renderChain(chain) : renderLoop(chain[0], locals)))
    .filter(Boolean);
}

/** @param {any} node @param {Locals} locals @returns {unknown} */
function renderKeyed(node, locals) {
  if (!node.key || !mounted.followsChildren) return renderNode(node, locals);
  const key = valueOf(node.key, locals);
  return key === BLANK ? renderNode(node, { ...locals, [IS_SHIFTING]: true }) : group(renderNode(node, locals), key);
}

/** @param {any} node @param {Locals} locals @returns {unknown} */
function renderLoop(node, locals) {
  const [, pattern, source] = node.loop ?? [];
  if (!source) return node.key ? inPlace(node, renderKeyed(node, locals)) : renderNode(node, locals);
  const list = valueOf({ content: source }, locals);
  if (list === BLANK || /[{[]/.test(pattern)) return maybe(() => renderNode(node, withBlanks(locals, pattern)));
  const names = wordsOf(pattern);
  const renderItem = (/** @type {unknown[]} */ ...values) => {
    const item = renderKeyed(node, { ...locals, ...Object.fromEntries(names.map((name, at) => [name, values[at]])) });
    return /** @type {any} */ (item)?.type === mounted.Vue.Fragment ? item : group(item);
  };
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
  const owner = ownerOf(locals);
  const mayRun = mounted.followsChildren && parts.isSure && !(IS_SHIFTING in locals);
  const child = mayRun && node.tagType === COMPONENT && renderChild(node, locals, slotsOf(node, locals), render);
  if (child) return child;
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
      place.hasRef ||
      place.directives ||
      listeners.some((each) => each.place === place) ||
      /^(form|label)$/.test(node.tag);
    if (!isNeeded) return inPlace(node, children);
    place.vnode = mounted.Vue.h(node.tag, { ...props, key: node.loc.start.offset }, children);
    if (place.directives) mounted.Vue.withDirectives(place.vnode, place.directives);
    run.selfContained.add(place.vnode);
    return place.vnode;
  }
  if (node.tagType === SLOT && owner !== root) return renderSlot(node, locals, mayRun);
  if (node.tagType === COMPONENT) handOver(`<${node.tag}>`, registered(node.tag, "components", owner));
  if (node.tag !== "template") handOver("a child component", mounted.provided);
  return node.tag === "template" ? renderContent(node, locals) : maybe(() => renderContent(node, locals));
}

/** What a slot is given is unknown. @param {any} node @param {Locals} locals */
const renderContent = (node, locals, children = node.children) =>
  renderAll(children, withBlanks(locals, directive(node, "slot")?.exp?.content ?? ""));

/** @param {any} node The tag of a child that really runs. @param {Locals} locals */
function slotsOf(node, locals) {
  const isNamed = (/** @type {any} */ child) => child.tag === "template" && directive(child, "slot");
  const rest = node.children.filter((/** @type {any} */ child) => !isNamed(child));
  // A loop's variables can change what a slot shows, with no change to the child's props.
  /** @type {Record<string, unknown>} */
  const slots = { $stable: Object.keys(locals).every((name) => name.startsWith("#")) };
  for (const holder of [...(rest.length > 0 ? [node] : []), ...node.children.filter(isNamed)]) {
    const { arg } = directive(holder, "slot") ?? {};
    if (arg?.isStatic === false || (holder !== node && (holder.branch || holder.loop))) return undefined;
    slots[arg?.content ?? "default"] = () => renderContent(holder, locals, holder === node ? rest : holder.children);
  }
  return slots;
}

/** @param {any} node A `<slot>` in a child that really runs. @param {Locals} locals @param {boolean} isSure */
function renderSlot(node, locals, isSure) {
  const { slots } = ownerOf(locals).instance;
  const name = node.props.find((/** @type {any} */ prop) => prop.name === "name")?.value?.content ?? "default";
  const isComputed = node.props.some((/** @type {any} */ prop) => prop.arg?.content === "name");
  const fill = (/** @type {string} */ slot) => slots[slot]?.() ?? renderAll(node.children, locals);
  const all = () =>
    (isComputed ? [...Object.keys(slots), ""] : [name])
      .filter((slot) => slot !== "$stable")
      .map((slot) => group(fill(slot)));
  return inPlace(node, isSure && !isComputed ? fill(name) : maybe(all));
}

/** @param {import("./component.js").Component} component */
function render(component) {
  const nodes = parse(component.template);
  if (component === root) listeners.length = 0;
  // No line of the script is the cause of what the template does.
  run.cursor[0] = 0;
  parts.begin(component);
  if (nodes && parts.isInert && !run.settings.hasEntry) return null;
  if (nodes && component === root) return reactions.rendering(() => group(renderAll(nodes, {})));
  if (nodes) return reactions.rendering(() => alone(renderAll(nodes, { [OWNER]: component, [IS_SEEN]: true })));
  if (component === root) holdBindings(root.template);
  if (reactions.isFlushObserved() || !root.hasSetup) doubt("model", "a template that is not HTML");
  return null;
}

/** A child's only root is its element. @param {any[]} vnodes */
function alone(vnodes) {
  const shown = vnodes.filter((vnode) => typeof vnode !== "string" || vnode.trim());
  return shown.length === 1 ? shown[0] : group(vnodes);
}

/** @returns {import("../events.js").Handler[]} */
const handlers = () =>
  listeners
    .map((each) => ({
      ...each,
      element: each.place.vnode?.el,
      code: namedIn(each.text),
      owner: root.options.methods,
    }))
    .filter(({ element }) => element);

/** The project's code that a render can run. */
const rendered = () => namedIn(withoutHandlers(root.template));

module.exports = { handlers, parse, render, rendered };
