// What the attributes and directives of a tag do: props, refs and listeners.

const run = require("../../../language/run.js");
const { isUnknown, unknown } = require("../../../unknown/value.js");
const { isObject } = require("../../../unknown/objects.js");
const { handOver } = require("../../../unknown/out-of-sight.js");
const { departs, doubt } = require("../../../unknown/questions.js");
const { KINDS } = require("../../events/kinds.js");
const { asPackage, doubtSoon, mayPrint } = require("../outside.js");
const { ownerOf } = require("./component.js");
const { BLANK, handle, namedIn } = require("./expressions.js");
const mounted = require("./mounted.js");
const parts = require("./parts.js");
const reactions = require("./reactions.js");

/** @typedef {import("./expressions.js").Locals} Locals */
/** @typedef {{ vnode?: any, directives?: unknown[][], hasRef?: boolean }} Place */

/** From the compiler's `NodeTypes` and `ElementTypes`. */
const [ATTRIBUTE, NATIVE] = [6, 0];
/** The user can change these, or they make the browser load something. */
const LEFT_OUT = /^(value|checked|selected|src|srcset|href|style|key|ref|is|autofocus|on.*)$/;
const BUILT_IN = /^(if|else|else-if|for|on|bind|model|slot|show|text|html|cloak|pre)$/;

/** The handlers of the last render. @type {Array<{ type: string, text: string, isFiltered: boolean, place: Place }>} */
const listeners = [];

/** @typedef {import("./component.js").Component} Component */

/** What the name of a component or a directive may stand for. @param {string} name @param {string} kind @param {Component} owner */
function bindingOf(name, kind, { hasSetup, bindings, options }) {
  const { camelize, capitalize } = mounted.Vue;
  const holder = hasSetup ? bindings : (options[kind] ?? {});
  return [camelize(name), capitalize(camelize(name))].map((each) => holder[each]);
}

/** The same, if it is in sight. @type {typeof bindingOf} */
const registered = (name, kind, owner) => bindingOf(name, kind, owner).filter((value) => !isUnknown(value));
/** @param {any} prop @returns {string[]} */
const modifiersOf = (prop) => prop.modifiers.map((/** @type {any} */ each) => each.content ?? each);
/** @param {string} code */
const mayAssign = (code) => /\+\+|--|[^=!<>]=[^=>]/.test(code);

/** @param {Record<string, any>} props @param {any} prop @param {any} node @param {Locals} locals @param {Place} place */
function addProp(props, prop, node, locals, place) {
  const { name, arg, exp } = prop;
  const isNative = node.tagType === NATIVE;
  const owner = ownerOf(locals);
  if (prop.type === ATTRIBUTE) {
    if (name === "ref") addRef(props, prop.value?.content ?? "", isNative, owner, place);
    else if (!LEFT_OUT.test(name)) props[name] = prop.value?.content ?? "";
  } else if (name === "on" || name === "model") {
    if (name === "model") parts.valueOf(exp, locals);
    const type = name === "model" ? "input" : arg?.isStatic ? arg.content : "";
    const code = name === "model" ? `${exp?.content} = $event` : (exp?.content ?? "");
    if (isNative && KINDS.has(type)) addListener(props, prop, type, code, locals, place);
    else giveListener(`<${node.tag}>`, code, isNative ? "listener" : "callback", owner);
  } else if (/^(bind|show|text|html)$/.test(name)) {
    const code = exp ?? (arg && { content: mounted.Vue.camelize(arg.content) });
    const value = parts.valueOf(code, locals);
    if (name === "bind" && arg?.isStatic && Object(value) !== value && !LEFT_OUT.test(arg.content))
      props[arg.content] = value;
    else if (name === "bind" && (!isNative || !arg || arg.content === "ref")) {
      const callbacks = namedIn(code?.content ?? "", owner).filter(
        (each) => typeof each === "function" || mayPrint([each]),
      );
      if (typeof value === "function" || typeof value === "object") handOver(`<${node.tag}>`, callbacks);
      if (typeof value === "object" && !isNative) giveObject(`<${node.tag}>`, value);
      if (typeof value === "function" && value !== BLANK && !owner.hasSetup) doubt("callback", `<${node.tag}>`);
    }
  } else if (/^(once|memo)$/.test(name)) {
    if (reactions.isFlushObserved()) doubtSoon(`v-${name}`);
  } else if (!BUILT_IN.test(name)) {
    const [definition] = registered(owner.hasSetup ? `v-${name}` : name, "directives", owner).filter(Boolean);
    if (definition && isNative && parts.isSure) return addDirective(definition, prop, locals, place);
    const code = [definition, ...namedIn(exp?.content ?? "", owner)];
    handOver(
      `v-${name}`,
      code.filter((each) => !mounted.Vue.isRef(each)),
    );
  }
}

/** @param {unknown} definition @param {any} prop @param {Locals} locals @param {Place} place */
function addDirective(definition, prop, locals, place) {
  const { arg, exp } = prop;
  const value = exp && parts.valueOf(exp, locals);
  const flags = Object.fromEntries(modifiersOf(prop).map((name) => [name, true]));
  if (value === BLANK)
    handOver(
      "a directive",
      namedIn(exp.content, ownerOf(locals)).filter((each) => !mounted.Vue.isRef(each)),
    );
  const argument = arg && (arg.isStatic ? arg.content : unknown(arg.content));
  if (!reactions.callbacks.includes(definition)) reactions.callbacks.push(definition);
  (place.directives ??= []).push([definition, value === BLANK ? unknown(exp.content) : value, argument, flags]);
}

/** @param {Record<string, any>} props @param {string} name @param {boolean} isNative @param {Component} owner @param {Place} place */
function addRef(props, name, isNative, owner, place) {
  const { instance } = owner;
  if (isNative && parts.isSure) return void (props.ref = name);
  if (!Object.isExtensible(instance.refs)) instance.refs = {};
  if (isNative) owner.places.set(name, Object.assign(place, { hasRef: true }));
  // The render must not come to depend on the ref that it fills.
  mounted.Vue.queuePostFlushCb(Object.assign(() => fillRef(name, owner), { id: -1 }));
}

/** @param {string} name @param {Component} owner */
function fillRef(name, { instance, refs, places }) {
  // If it is there at all, it is the element that was rendered, so only that one's listeners hear these.
  const methods = (places.has(name) ? ["focus", "blur"] : []).map((method) => [
    method,
    asPackage(() => places.get(name)?.vnode?.el?.[method]()),
  ]);
  if (!refs.has(name)) refs.set(name, unknown(name, { settled: true, known: Object.fromEntries(methods) }));
  instance.refs[name] = refs.get(name);
  if (name in instance.setupState) instance.setupState[name] = refs.get(name);
}

/** A child can write to an object in its props. @param {string} holder @param {unknown} value */
function giveObject(holder, value) {
  if (!isObject(value) || run.isSettingUp) return;
  if (reactions.isWatched(value)) doubt("model", `what ${holder} does to its props`);
  handOver(holder, [value], "quiet", true);
}

/** Code out of sight can run a handler. @param {string} holder @param {string} code @param {"callback" | "listener"} kind @param {Component} owner */
function giveListener(holder, code, kind, owner) {
  const named = namedIn(code, owner);
  handOver(holder, named, kind);
  if (mayAssign(code) || /\bconsole\./.test(code) || (!owner.hasSetup && named.length > 0)) doubt(kind, holder);
}

/** @param {Record<string, any>} props @param {any} prop @param {string} type @param {string} text @param {Locals} locals @param {Place} place */
function addListener(props, prop, type, text, locals, place) {
  const { capitalize, withModifiers } = mounted.Vue;
  const modifiers = modifiersOf(prop);
  const options = modifiers.filter((each) => /^(capture|once|passive)$/.test(each));
  const isModel = prop.name === "model";
  // The event is taken to be one that the handler is for, so Vue is not asked to test its key or button.
  const guards = modifiers.filter((each) => /^(stop|prevent|self)$/.test(each));
  const isFiltered = !isModel && modifiers.length > options.length + guards.length;
  const alike = () => listeners.filter((other) => other.type === type);
  if (isFiltered && alike().some((other) => other.isFiltered && other.place === place)) return;
  /** @param {unknown} event */
  function listener(event) {
    reactions.beginEntry(true);
    if (/\bconsole\./.test(text)) doubt("model", "a console call in the template");
    const maySkip = (isFiltered || options.includes("once")) && alike().length > 1;
    if (maySkip && departs("missing", `the ${type} handler`)) return undefined;
    return handle(text, locals, [isModel ? unknown("what the user enters", { isData: true }) : event]);
  }
  const key = `on${capitalize(type)}${options.map(capitalize).join("")}`;
  props[key] = [...(props[key] ?? []), withModifiers(listener, guards)];
  listeners.push({ type, text, isFiltered, place });
}

module.exports = { ATTRIBUTE, NATIVE, addProp, bindingOf, listeners, mayAssign, modifiersOf, registered };
