// The component as Vue is given it, and its `this`, on which all that an app or a parent supplies is unknown.

const { factsOf, isUnknown } = require("../../../unknown/value.js");
const { handOver } = require("../../../unknown/out-of-sight.js");
const { doubt } = require("../../../unknown/questions.js");
const { asPackage, emit, given, props } = require("../outside.js");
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

/** @param {any} proxy Vue's own `this`. */
function createSelf(proxy) {
  const { options } = mounted;
  /** @type {Record<string, unknown>} */
  const own = {
    $props: props(),
    $emit: asPackage(emit),
    $nextTick: asPackage(reactions.nextTick),
  };
  /** @param {unknown} _ @param {any} key */
  function get(_, key) {
    if (typeof key === "symbol" || /^(__v_|then$)/.test(key)) return proxy[key];
    if (Object.hasOwn(own, key)) return own[key];
    if (key in proxy && !/^\$(el|attrs|slots|parent|root)$/.test(key)) return proxy[key];
    return key[0] === "$" ? given(key) : props()[key];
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

/** @param {any} watcher @returns {unknown} */
function mute(watcher) {
  if (Array.isArray(watcher)) return watcher.map(mute);
  if (typeof watcher === "string") return mute(mounted.options.methods?.[watcher] ?? (() => doubt("model", watcher)));
  reactions.callbacks.push(watcher);
  reactions.seen.syncWatcher ||= watcher.flush === "sync";
  return typeof watcher === "object" ? { ...watcher, handler: mute(watcher.handler) } : reactions.muted(watcher);
}

/** The options that Vue can run as they are. @param {Record<string, any>} options @returns {Record<string, any>} */
function adapt(options) {
  // oxlint-disable-next-line no-unused-vars -- those left out are the parent's business, or the children's
  const { props: declared, emits, inject, provide, components, directives, mixins, extends: base, ...rest } = options;
  const [methods, computed, watch] = [rest.methods, rest.computed, rest.watch].map(knownPart);
  const parts = [base, ...(isUnknown(mixins) ? [mixins] : (mixins ?? []))].filter(Boolean);
  handOver("the props", [declared, emits]);
  handOver("a child component", [provide, rest.errorCaptured]);
  if (parts.some(isUnknown)) handOver("a mixin", [methods, watch]);
  reactions.callbacks.push(rest.beforeUpdate, rest.updated);
  reactions.unmountHooks.push(rest.beforeUnmount, rest.unmounted, rest.deactivated);
  const track = (/** @type {any} */ member) =>
    typeof member === "function" ? reactions.track(member) : { ...member, get: reactions.track(member.get) };
  const isReal = (/** @type {[string, unknown]} */ [, value]) => !isUnknown(value);
  return {
    ...rest,
    mixins: parts.filter((part) => !isUnknown(part)).map(adapt),
    methods: fromEntries(entries(methods).filter(isReal)),
    computed: fromEntries(
      entries(computed)
        .filter(isReal)
        .map(([name, member]) => [name, track(member)]),
    ),
    watch: fromEntries(entries(watch).map(([name, member]) => [name, mute(member)])),
    data() {
      const data = rest.data?.call(mounted.self, mounted.self) ?? {};
      if (isUnknown(data)) doubt("value", data);
      return knownPart(data);
    },
  };
}

module.exports = { adapt, createSelf };
