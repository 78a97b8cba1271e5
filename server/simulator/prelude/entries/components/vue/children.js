// Runs a child component of the project's, where it is given something that could move a log. That is only in the main
// run, and only where it is surely rendered. Of its imports, it gets those that the open file has loaded too.

const host = require("../../../host.js");
const run = require("../../../language/run.js");
const { link } = require("../../../language/modules/linking.js");
const { moduleOf, modules, requireModule } = require("../../../language/modules/registry.js");
const { isUnknown, unknown } = require("../../../unknown/value.js");
const { isPlainData } = require("../../../unknown/objects.js");
const { handOver } = require("../../../unknown/out-of-sight.js");
const { doubt } = require("../../../unknown/questions.js");
const { Reach } = require("../../../unknown/reach.js");
const { KINDS } = require("../../events/kinds.js");
const { exposed } = require("../index.js");
const { asPackage, wordsOf } = require("../outside.js");
const { context } = require("./api.js");
const { ATTRIBUTE, bindingOf, mayAssign, modifiersOf } = require("./attributes.js");
const { createParent } = require("./child-props.js");
const { begin, components, createComponent, ownerOf } = require("./component.js");
const { BLANK, handle, namedIn } = require("./expressions.js");
const mounted = require("./mounted.js");
const { adapt, createSelf, refsOf } = require("./options.js");
const parts = require("./parts.js");

/** @typedef {import("./component.js").Component} Component */
/** @typedef {import("./expressions.js").Locals} Locals */
/** @typedef {import("../index.js").Description} Description */
/** @typedef {(child: Component) => any} Render */

const MOST_COMPONENTS = 20;
const REACHING_OUT = /\$parent|\$root|\.(dispatchEvent|focus|blur|click|requestSubmit)\(/;
const DESTRUCTURED_PROPS = /\}\s*=\s*(defineProps|withDefaults)\b/;

/** By the tag's node. Null for a child that stays out of sight. @type {Map<object, object | null>} */
const definitions = new Map();
/** The value of each prop that is the same at every render. @type {Map<object, unknown>} */
const constants = new Map();

/** @param {string} specifier */
const isComponent = (specifier) => specifier.endsWith(".vue");
/** @param {Description} file */
const importsComponents = (file) => file.links.requests.some(isComponent);

/** @param {string} tag @param {Component} owner @returns {Description | undefined} */
function findFile(tag, owner) {
  const value = bindingOf(tag, "components", owner).find(Boolean);
  const isIt = (/** @type {string} */ request) => value && modules[`missing:${request}`]?.commonjs?.exports === value;
  const specifier = modules[owner.id].description?.links.requests.find(isIt);
  const file = specifier ? describe(owner.id, specifier) : undefined;
  return file && !file.isPackage && !file.links.awaits && file.component.isInOnePiece ? file : undefined;
}

/** Whether the names of all that the tag passes are written out. @param {any} prop */
const isPlain = ({ type, name, arg }) =>
  type === ATTRIBUTE ||
  (/^(bind|on|model)$/.test(name)
    ? (arg?.isStatic ?? name === "model")
    : /^(if|else|else-if|for|slot|show)$/.test(name));

/** Whether a child that is out of sight would cost certainty. @param {any} node @param {Component} owner */
function matters(node, owner) {
  const given = node.props.filter((/** @type {any} */ prop) => /^(bind|on|model|ref)$/.test(prop.name));
  const codeOf = (/** @type {any} */ prop) => prop.exp?.content ?? "";
  const listens = (/** @type {any} */ prop) =>
    prop.name === "model" ||
    (prop.name === "on" && (mayAssign(codeOf(prop)) || /\$emit|\bconsole\./.test(codeOf(prop)) || !owner.hasSetup));
  if (given.some(listens)) return true;
  const named = given.flatMap((/** @type {any} */ prop) => namedIn(codeOf(prop), owner));
  const callbacks = named.filter((/** @type {unknown} */ each) => !mounted.Vue.isRef(each));
  const reach = new Reach((it) => it.addAll([...callbacks, ...mounted.provided], false, owner.options.methods));
  return reach.isLoud || reach.runsPackage;
}

/** Whether a child can get at the open file's code without being given it. @param {Description | undefined} file */
function mayReachOut(file) {
  if (!file) return false;
  const shared = file.links.requests.flatMap((request) => {
    const module = modules[host.findLoaded(file.id, request, true) ?? ""];
    return module?.description && !module.description.isPackage ? [requireModule(module)] : [];
  });
  const isLoud = new Reach((it) => it.addAll(shared, false)).isLoud;
  return isLoud || REACHING_OUT.test(file.component.script + file.component.template);
}

/** @param {number} from @param {string} specifier */
function describe(from, specifier) {
  const id = host.findComponent(from, specifier);
  return id ? moduleOf(id, specifier).description : undefined;
}

/** @param {Description} file */
const hasChildThatReachesOut = (file) =>
  run.hasLoosePrinters && file.links.requests.filter(isComponent).some((request) => mayReachOut(describe(0, request)));

/** The child's file, if running it is worth the cost. @param {any} node @param {Component} owner */
function fileToRun(node, owner) {
  if (matters(node, owner)) return findFile(node.tag, owner);
  const file = run.hasLoosePrinters ? findFile(node.tag, owner) : undefined;
  return mayReachOut(file) ? file : undefined;
}

/** Runs the script anew, and returns its default export. @param {Description} file */
function runScript(file) {
  const module = { name: file.path, description: file };
  const { findMapped, remarks } = run;
  Object.assign(run, { findMapped: host.findLoaded, remarks: undefined });
  link(module);
  Object.assign(run, { findMapped, remarks });
  return requireModule(module).default;
}

/** Listeners for events that it does not declare go to its root. @param {any} vnode @param {Component} child @param {string} tag @param {(event: string) => boolean} isDeclared */
function passListeners(vnode, child, tag, isDeclared) {
  const { cloneVNode, toHandlerKey } = mounted.Vue;
  const { props, component } = child.instance.vnode;
  /** @type {string[]} */
  const events = component.type.emits.filter((/** @type {string} */ event) => !isDeclared(event));
  if (events.length === 0) return vnode;
  const isElement = typeof vnode?.type === "string";
  const keys = events.map((event) => toHandlerKey(event));
  if (!isElement || events.some((event, at) => !KINDS.has(event) || !props[keys[at]]))
    handOver(tag, [child.parent.emit]);
  return isElement ? cloneVNode(vnode, Object.fromEntries(keys.map((key) => [key, props[key]]))) : vnode;
}

/** @param {any} node @param {Description} file @param {{ props: string[], emits: string[] }} passed @param {Render} render */
function define(node, file, passed, render) {
  const tag = `<${node.tag}>`;
  const { hasSetup } = file.component;
  const options = hasSetup ? {} : (runOnce(file) ?? {});
  if (!isPlainData(options) || options.render || options.setup?.[Symbol.toStringTag] === "AsyncFunction") return null;
  /** @type {WeakMap<object, () => unknown>} */
  const renders = new WeakMap();
  return {
    ...adapt(options),
    ...passed,
    inheritAttrs: false,
    /** @param {Record<string, any>} props @param {any} context */
    setup(props, { emit, expose }) {
      const parent = createParent(tag, file.component.script, { props, emit, expose });
      const child = Object.assign(createComponent(file.id, parent), file.component, { options });
      begin(child);
      // A composable that is out of sight can inject.
      if (file.links.requests.some((request) => !isComponent(request) && !host.findLoaded(file.id, request, true)))
        handOver(tag, mounted.provided);
      child.self = child.instance.proxy = createSelf(child, parent.isProp);
      renders.set(child.instance, () => passListeners(render(child), child, tag, parent.isDeclared));
      return hasSetup ? runSetup(child, file, tag) : setUpOptions(child, tag);
    },
    render: () => renders.get(mounted.Vue.getCurrentInstance())?.(),
  };
}

/** @type {Map<number, any>} */
const exportsById = new Map();

/** @param {Description} file */
function runOnce(file) {
  if (!exportsById.has(file.id)) exportsById.set(file.id, runScript(file));
  return exportsById.get(file.id);
}

/** @param {Component} child @param {Description} file @param {string} tag */
function runSetup(child, file, tag) {
  const { instance, script } = child;
  // The compiler would read these names from the props each time.
  if (DESTRUCTURED_PROPS.test(script))
    mounted.Vue.watch(instance.props, () => doubt("model", `the props that ${tag} takes apart`), { flush: "sync" });
  runScript(file);
  child.bindings = exposed.ofChild;
  if (!instance.exposed) child.parent.expose({});
  return refsOf(child);
}

/** @param {Component} child @param {string} tag */
function setUpOptions(child, tag) {
  const { options, parent } = child;
  parent.declareProps(options.props ?? []);
  parent.declareEmits(options.emits ?? []);
  const result = options.setup?.(parent.props(), context(child));
  if (typeof result !== "function" && !isUnknown(result)) return result;
  doubt("model", `the render function of ${tag}`);
  return {};
}

/** @param {any} prop @param {string} code @param {Locals} locals */
function valueOf(prop, code, locals) {
  if (constants.has(prop)) return constants.get(prop);
  const value = parts.valueOf({ content: code }, locals);
  if (value !== BLANK) {
    if (wordsOf(code.replace(/'[^']*'|"[^"]*"|[\w$]+\s*:/g, "")).length === 0) constants.set(prop, value);
    return value;
  }
  handOver(
    `<${code}>`,
    namedIn(code, ownerOf(locals)).filter((each) => typeof each === "function"),
  );
  return unknown(code);
}

/** The tag's attributes as Vue's compiler would pass them. @param {any} node @param {Locals} locals */
function propsOf(node, locals) {
  const { camelize, toHandlerKey } = mounted.Vue;
  /** @type {{ props: Record<string, unknown>, listeners: Record<string, unknown>, emits: string[] }} */
  const { props, listeners, emits } = { props: {}, listeners: {}, emits: [] };
  /** @param {string} event @param {string} code */
  function listen(event, code, suffix = "") {
    emits.push(event);
    listeners[toHandlerKey(event) + suffix] = asPackage((/** @type {unknown[]} */ ...args) =>
      handle(code, locals, args),
    );
  }
  for (const prop of node.props) {
    const name = camelize(prop.type === ATTRIBUTE ? prop.name : (prop.arg?.content ?? "modelValue"));
    const code = prop.exp?.content ?? name;
    if (prop.type === ATTRIBUTE) props[name] = prop.value?.content ?? "";
    else if (prop.name === "bind" || prop.name === "model") props[name] = valueOf(prop, code, locals);
    else if (prop.name === "on")
      listen(name, prop.exp?.content ?? "", modifiersOf(prop).includes("once") ? "Once" : "");
    if (prop.type === ATTRIBUTE || prop.name !== "model") continue;
    listen(`update:${name}`, `${code} = $event`);
    if (modifiersOf(prop).length > 0) doubt("model", `the modifiers of v-model on <${node.tag}>`);
  }
  return { props, listeners, emits };
}

/**
 * Undefined if the child stays out of sight.
 * @param {any} node
 * @param {Locals} locals
 * @param {object | undefined} slots Undefined where they are not always the same ones.
 * @param {Render} render Renders a child's own template.
 */
function renderChild(node, locals, slots, render) {
  if (!slots || definitions.get(node) === null || !node.props.every(isPlain)) return undefined;
  const isNew = !definitions.has(node);
  const file = isNew ? fileToRun(node, ownerOf(locals)) : undefined;
  if (isNew && !file) return void definitions.set(node, null);
  if (components.length > MOST_COMPONENTS) return undefined;
  const { props, listeners, emits } = propsOf(node, locals);
  const names = Object.keys(props).filter((name) => name !== "ref" && name !== "key");
  if (file) definitions.set(node, define(node, file, { props: names, emits }, render));
  const definition = definitions.get(node);
  return definition
    ? mounted.Vue.h(definition, { ...props, ...listeners, key: node.loc.start.offset }, slots)
    : undefined;
}

module.exports = { hasChildThatReachesOut, importsComponents, renderChild };
