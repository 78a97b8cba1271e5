// The exports of `vue` as the project gets them, and the macros of `<script setup>`.

const run = require("../../../language/run.js");
const { define } = require("../../../language/globals.js");
const { isUnknown, unknown } = require("../../../unknown/value.js");
const { handOver } = require("../../../unknown/out-of-sight.js");
const { PARENT, asPackage, emit, forgetGiven, given, mayPrint, props } = require("../outside.js");
const mounted = require("./mounted.js");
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

const context = () => ({ emit, attrs: given("attrs"), slots: given("slots"), expose });
/** The parent can call these once the component is mounted. @param {unknown} members */
const expose = (members) => mounted.Vue.onMounted(() => handOver("the parent", [members], "listener"));

/** @returns {Record<string, (real: Function, ...args: any[]) => unknown>} */
const wrappers = () => ({
  inject: (_, key) => given(typeof key === "string" ? key : "inject()"),
  provide: (_, _key, value) => mounted.Vue.onBeforeMount(() => handOver("a child component", [value])),
  useAttrs: () => given("attrs"),
  useSlots: () => given("slots"),
  useCssModule: () => given("useCssModule()"),
  getCurrentInstance: (real) => real() && unknown("getCurrentInstance()", { exists: true, origin: PARENT }),
  defineAsyncComponent: (_, ...args) => callOutOfSight("defineAsyncComponent", args),
  nextTick: (_, callback) => reactions.nextTick(callback),
  computed(real, source, ...rest) {
    const isGetter = typeof source === "function";
    return real(isGetter ? reactions.track(source) : { ...source, get: reactions.track(source.get) }, ...rest);
  },
  ...Object.fromEntries(["ref", "shallowRef", "reactive", "shallowReactive"].map((name) => [name, keepResult])),
  ...Object.fromEntries(["watch", "watchEffect", "watchPostEffect", "watchSyncEffect"].map((name) => [name, watch])),
});

/** State that is made outside the component is shared with an app that is out of sight. @param {Function} real @param {unknown} value */
function keepResult(real, value) {
  const isShared = !mounted.instance && !run.giveUpPackage;
  return isShared ? callOutOfSight(real.name, [value]) : keep(real(value));
}

/** @param {Function} real @param {any[]} args */
function watch(real, ...args) {
  if (args.some(holdsUnknown)) return callOutOfSight(real.name, args);
  reactions.callbacks.push(...args.filter((arg) => typeof arg === "function"));
  reactions.seen.syncWatcher ||= real === mounted.Vue.watchSyncEffect || args.at(-1)?.flush === "sync";
  if (real !== mounted.Vue.watch) return real(...args);
  // An earlier event may have used it up, or left it something to clean up.
  const cleansUp = () => (args[1]?.length > 2 || mounted.script.includes("onWatcherCleanup")) && mayPrint([args[1]]);
  reactions.seen.openWatcher ||= run.settings.hasEntry && (!!args[2]?.once || cleansUp());
  return real(args[0], reactions.muted(args[1]), args[2]);
}

/** After an `await`, compiled code gives Vue its instance back. @param {Function} real @param {unknown} callback */
function addHook(real, callback, target = mounted.Vue.getCurrentInstance()) {
  const { onBeforeMount, onBeforeUpdate, onErrorCaptured, onUpdated } = mounted.Vue;
  const { onBeforeUnmount, onDeactivated, onUnmounted } = mounted.Vue;
  if (real === onErrorCaptured) return onBeforeMount(() => handOver("a child component", [callback]));
  if (real === onBeforeUnmount || real === onUnmounted || real === onDeactivated) reactions.unmountHooks.push(callback);
  if (real === onBeforeUpdate || real === onUpdated) reactions.callbacks.push(callback);
  return real(callback, run.isUnknown(target) || (!target && run.isEntryPending) ? mounted.instance : target);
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

/** A write goes to the parent, which may give back any value. @param {unknown} name */
function defineModel(name) {
  const key = typeof name === "string" ? name : "modelValue";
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
  /** Defaults and validators run when the parent's props say so. @param {unknown} declared */
  const declare = (declared) => (handOver("the props", [declared]), props());
  const macros = {
    defineProps: declare,
    withDefaults: (/** @type {unknown} */ _props, /** @type {unknown} */ defaults) => declare(defaults),
    defineEmits: (/** @type {unknown} */ declared) => (declare(declared), asPackage(emit)),
    defineSlots: () => given("slots"),
    defineOptions: (/** @type {unknown} */ options) => handOver("defineOptions()", [options]),
    defineExpose: expose,
    defineModel,
  };
  for (const [name, macro] of Object.entries(macros)) define(name, macro);
}

module.exports = { context, createExports, defineMacros };
