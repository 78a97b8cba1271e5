// The exports of `vue` as the project gets them, and the macros of `<script setup>`.

const host = require("../../../host.js");
const run = require("../../../language/run.js");
const { define } = require("../../../language/globals.js");
const { isUnknown, unknown } = require("../../../unknown/value.js");
const { handOver } = require("../../../unknown/out-of-sight.js");
const { doubt } = require("../../../unknown/questions.js");
const opaque = require("../opaque.js");
const { PARENT, asPackage, emit, forgetGiven, given, mayPrint, props } = require("../outside.js");
const { current, root } = require("./component.js");
const mounted = require("./mounted.js");
const { offer } = require("./options.js");
const reactions = require("./reactions.js");
const { keep } = require("./state.js");

/** What these do depends on what their first argument is. Given an unknown one, they are out of sight. */
const INSPECTING =
  /^(toRefs?|toValue|unref|is(Ref|Reactive|Proxy|Readonly|Shallow)|triggerRef|computed|defineComponent|(shallowR|r)e(active|adonly))$/;
const HOOK = /^on(Before)?(Mount|Update|Unmount|Activate|Deactivate|ErrorCapture)/;

const ORIGIN = { isForeign: true };
/** @param {string} name @param {unknown[]} args */
const callOutOfSight = (name, args) => unknown(name, { exists: true, origin: ORIGIN })(...args);

/** @param {unknown} value */
const holdsUnknown = (value) =>
  isUnknown(value) ||
  (typeof value === "object" &&
    !mounted.Vue.isProxy(value) &&
    !mounted.Vue.isRef(value) &&
    Object.values(value ?? {}).some(isUnknown));

/** The second argument of `setup`. @param {import("./component.js").Component} component */
const context = ({ parent }) => ({
  emit: parent.emit,
  expose: parent.expose,
  get attrs() {
    return parent.given("attrs");
  },
  slots: given("slots"),
});

/** @returns {Record<string, (real: Function, ...args: any[]) => unknown>} */
const wrappers = () => ({
  inject,
  provide(real, key, value) {
    if (isUnknown(key)) return mounted.Vue.onBeforeMount(() => handOver("a child component", [value]));
    real(key, value);
    return mounted.Vue.onBeforeMount(() => offer([value]));
  },
  useAttrs: () => current().parent.given("attrs"),
  useSlots: () => given("slots"),
  useCssModule: () => given("useCssModule()"),
  getCurrentInstance(real) {
    current().parent.given("getCurrentInstance()");
    return real() && unknown("getCurrentInstance()", { exists: true, origin: PARENT });
  },
  defineAsyncComponent: (_, ...args) => callOutOfSight("defineAsyncComponent", args),
  nextTick: (_, callback) => reactions.nextTick(callback),
  computed(real, source, ...rest) {
    const isGetter = typeof source === "function";
    return real(isGetter ? reactions.track(source) : { ...source, get: reactions.track(source.get) }, ...rest);
  },
  ...Object.fromEntries(["ref", "shallowRef", "reactive", "shallowReactive"].map((name) => [name, keepResult])),
  ...Object.fromEntries(["watch", "watchEffect", "watchPostEffect", "watchSyncEffect"].map((name) => [name, watch])),
});

/** What no component in sight provides, the app may. @param {Function} real @param {unknown} key */
function inject(real, key) {
  if (isUnknown(key) && current() !== root) handOver("a child component", mounted.provided);
  const fromApp = () => given(typeof key === "string" ? key : "inject()");
  return isUnknown(key) || current() === root ? fromApp() : real(key, fromApp, true);
}

/** State that is made outside the component is shared with an app that is out of sight. @param {Function} real @param {unknown} value */
function keepResult(real, value) {
  const isShared = !root.instance && !run.giveUpPackage;
  return isShared ? callOutOfSight(real.name, [value]) : keep(real(value));
}

/** @param {string | undefined} call Its text. One in another file may be anything. */
const isAssigned = (call) => !call || /(=|\breturn|[(,])\s*$/.test(root.script.slice(0, root.script.indexOf(call)));

/** @param {Function} real @param {any[]} args */
function watch(real, ...args) {
  if (args.some(holdsUnknown)) return callOutOfSight(real.name, args);
  reactions.callbacks.push(...args.filter((arg) => typeof arg === "function"));
  reactions.seen.syncWatcher ||= real === mounted.Vue.watchSyncEffect || args.at(-1)?.flush === "sync";
  // An earlier event may have stopped it.
  const mayBeStopped = () => isAssigned(host.siteText(run.cursor[0])) && mayPrint(args);
  reactions.seen.openWatcher ||= run.settings.hasEntry && mayBeStopped();
  if (real !== mounted.Vue.watch) return real(...args);
  // An earlier event may have used it up, or left it something to clean up.
  const cleansUp = () => (args[1]?.length > 2 || current().script.includes("onWatcherCleanup")) && mayPrint([args[1]]);
  reactions.seen.openWatcher ||= run.settings.hasEntry && (!!args[2]?.once || cleansUp());
  return real(args[0], reactions.muted(args[1]), args[2]);
}

/** After an `await`, compiled code gives Vue its instance back. @param {Function} real @param {unknown} callback */
function addHook(real, callback, target = mounted.Vue.getCurrentInstance()) {
  const { onBeforeMount, onBeforeUpdate, onErrorCaptured, onUpdated } = mounted.Vue;
  const { onBeforeUnmount, onDeactivated, onUnmounted } = mounted.Vue;
  if (real === onErrorCaptured) {
    onBeforeMount(() => offer([callback]));
    if (!mounted.followsChildren) return undefined;
    opaque.hasErrorBoundary = true;
  }
  if (real === onBeforeUnmount || real === onUnmounted || real === onDeactivated) reactions.unmountHooks.push(callback);
  if (real === onBeforeUpdate || real === onUpdated) reactions.callbacks.push(callback);
  return real(callback, run.isUnknown(target) || (!target && run.isEntryPending) ? root.instance : target);
}

function createExports() {
  const [exports, special] = [{ ...mounted.Vue }, wrappers()];
  for (const [name, real] of Object.entries(exports)) {
    /** @type {Function | undefined} */
    const wrapper = HOOK.test(name) ? addHook : special[name];
    const inspects = INSPECTING.test(name);
    if (!wrapper && !inspects) continue;
    exports[name] = asPackage((/** @type {any[]} */ ...args) => {
      if (inspects && isUnknown(args[0])) return callOutOfSight(name, args);
      return wrapper ? wrapper(real, ...args) : real(...args);
    });
  }
  reactions.install();
  return exports;
}

/** A write goes to the parent, which may give back any value. @param {unknown} name @param {any} [options] */
function defineModel(name, options = name) {
  const key = typeof name === "string" ? name : "modelValue";
  const { instance } = current();
  if (current() !== root) {
    if (key in instance.props && instance.props[key] !== undefined && !isUnknown(instance.props[key]))
      return mounted.Vue.useModel(instance.props, key, Object(options));
    doubt("model", `the model \`${key}\` of a child component`);
  }
  const model = mounted.Vue.customRef(() => ({
    get: () => props()[key],
    set(/** @type {unknown} */ value) {
      emit(`update:${key}`, value);
      forgetGiven(key);
    },
  }));
  return Object.assign(model, { [Symbol.iterator]: () => [model, given(`${key}Modifiers`)].values() });
}

function defineMacros() {
  /** @param {unknown} declared @param {unknown} [defaults] */
  const declare = (declared, defaults) => (current().parent.declareProps(declared, defaults), current().parent.props());
  const macros = {
    defineProps: (/** @type {unknown} */ declared) => declare(declared),
    withDefaults: (/** @type {unknown} */ _props, /** @type {unknown} */ defaults) => declare(undefined, defaults),
    defineEmits: (/** @type {unknown} */ declared) => (current().parent.declareEmits(declared), current().parent.emit),
    defineSlots: () => given("slots"),
    defineOptions: (/** @type {unknown} */ options) => handOver("defineOptions()", [options]),
    defineExpose: (/** @type {unknown} */ members) => current().parent.expose(members),
    defineModel,
  };
  for (const [name, macro] of Object.entries(macros)) define(name, macro);
}

module.exports = { context, createExports, defineMacros };
