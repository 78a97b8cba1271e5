// The component as Vue is given it, and its `this`, on which all that an app or a parent supplies is unknown.

const { factsOf, isUnknown } = require("../../../unknown/value.js");
const { attempt } = require("../../../unknown/objects.js");
const { handOver } = require("../../../unknown/out-of-sight.js");
const { doubt } = require("../../../unknown/questions.js");
const opaque = require("../opaque.js");
const { asPackage, given } = require("../outside.js");
const { current } = require("./component.js");
const mounted = require("./mounted.js");
const reactions = require("./reactions.js");

const { entries, fromEntries } = Object;

/** What is left of an object that an unknown one was spread into, as by `mapState`. @param {any} members */
function knownPart(members) {
  if (!isUnknown(members)) return members ?? {};
  const { known = {}, lost = [] } = factsOf(members);
  handOver("the component's options", lost);
  return known;
}

/** @param {import("./component.js").Component} component @param {(key: string) => boolean} isProp */
function createSelf(component, isProp) {
  const { options, parent } = component;
  const { proxy } = component.instance;
  /** @type {Record<string, unknown>} */
  const own = {
    $props: parent.props(),
    $emit: parent.emit,
    $nextTick: asPackage((/** @type {unknown} */ callback) => reactions.nextTick(callback, component.self)),
  };
  /** @param {unknown} _ @param {any} key */
  function get(_, key) {
    if (typeof key === "symbol" || /^(__v_|then$)/.test(key)) return proxy[key];
    if (Object.hasOwn(own, key)) return own[key];
    const isVues = key in proxy && !(key in component.instance.props);
    if (isVues && !/^\$(el|attrs|slots|parent|root)$/.test(key)) return proxy[key];
    return key[0] === "$" || !isProp(key) ? parent.given(key) : parent.props()[key];
  }
  // Whoever holds it can call the methods, and make Vue run.
  const target = { methods: options.methods };
  return new Proxy(
    target,
    Object.freeze({
      get: asPackage(get),
      set: (/** @type {unknown} */ _, /** @type {any} */ key, /** @type {unknown} */ value) =>
        Reflect.set(proxy, key, value),
    }),
  );
}

/** The refs of `<script setup>` that the template can fill. @param {import("./component.js").Component} component */
function refsOf({ bindings }) {
  const all = Object.keys(bindings).map((name) => [name, attempt(() => bindings[name])]);
  return fromEntries(all.filter(([, value]) => mounted.Vue.isRef(value)));
}

/** @param {any} watcher @param {Record<string, unknown>} methods @returns {unknown} */
function mute(watcher, methods) {
  if (Array.isArray(watcher)) return watcher.map((each) => mute(each, methods));
  if (typeof watcher === "string") return mute(methods[watcher] ?? (() => doubt("model", watcher)), methods);
  reactions.callbacks.push(watcher);
  reactions.seen.syncWatcher ||= watcher.flush === "sync";
  return typeof watcher === "object"
    ? { ...watcher, handler: mute(watcher.handler, methods) }
    : reactions.muted(watcher);
}

/** Gives values to all components below. @param {unknown[]} values */
function offer(values) {
  if (mounted.followsChildren) mounted.provided.push(...values.filter(Boolean));
  else handOver("a child component", values);
}

/** What no component in sight provides, the app may. @param {any} inject */
function withUnknownDefaults(inject) {
  const pairs = Array.isArray(inject) ? inject.map((name) => [name, name]) : entries(knownPart(inject));
  const from = (/** @type {string} */ name, /** @type {any} */ source) =>
    typeof source === "object" ? (source.from ?? name) : source;
  return fromEntries(pairs.map(([name, source]) => [name, { from: from(name, source), default: () => given(name) }]));
}

/** The options that Vue can run as they are. @param {Record<string, any>} options @returns {Record<string, any>} */
function adapt(options, isRoot = false) {
  // oxlint-disable-next-line no-unused-vars -- those left out are the parent's business, or the children's
  const { props: declared, emits, inject, provide, components, directives, mixins, extends: base, ...rest } = options;
  const [methods, computed, watch] = [rest.methods, rest.computed, rest.watch].map(knownPart);
  const parts = [base, ...(isUnknown(mixins) ? [mixins] : (mixins ?? []))].filter(Boolean);
  if (isRoot) handOver("the props", [declared, emits]);
  offer([provide, rest.errorCaptured]);
  opaque.hasErrorBoundary ||= mounted.followsChildren && !!rest.errorCaptured;
  if (parts.some(isUnknown)) handOver("a mixin", [methods, watch]);
  reactions.callbacks.push(rest.beforeUpdate, rest.updated);
  reactions.unmountHooks.push(rest.beforeUnmount, rest.unmounted, rest.deactivated);
  const track = (/** @type {any} */ member) =>
    typeof member === "function" ? reactions.track(member) : { ...member, get: reactions.track(member.get) };
  const isReal = (/** @type {[string, unknown]} */ [, value]) => !isUnknown(value);
  return {
    ...rest,
    ...(mounted.followsChildren && !isUnknown(provide) && { provide }),
    ...(!isRoot && inject && { inject: withUnknownDefaults(inject) }),
    mixins: parts.filter((part) => !isUnknown(part)).map((part) => adapt(part, isRoot)),
    methods: fromEntries(entries(methods).filter(isReal)),
    computed: fromEntries(
      entries(computed)
        .filter(isReal)
        .map(([name, member]) => [name, track(member)]),
    ),
    watch: fromEntries(entries(watch).map(([name, member]) => [name, mute(member, methods)])),
    data() {
      const { self } = current();
      const data = rest.data?.call(self, self) ?? {};
      if (isUnknown(data)) doubt("value", data);
      return knownPart(data);
    },
  };
}

module.exports = { adapt, createSelf, offer, refsOf };
