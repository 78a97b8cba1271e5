// Vue tracks only real state. A watcher or a render that has read an unknown value may be set off from out of sight.

const run = require("../../../language/run.js");
const state = require("../../../unknown/state.js");
const { doubt } = require("../../../unknown/questions.js");
const opaque = require("../opaque.js");
const { asPackage, countPropReads, doubtSoon, given, mayPrint } = require("../outside.js");
const mounted = require("./mounted.js");

const SUBJECT = "a watcher of something out of sight";
/** Watchers, computed getters and update hooks: the code that a change can run. @type {unknown[]} */
const callbacks = [];
const seen = {
  watcher: false,
  watchedProp: false,
  computedProp: false,
  openWatcher: false,
  openComputed: false,
  openRender: false,
};
/** A ref that stands for all that is out of sight. @type {any} */
let outside;
/** For each function that Vue computes a value with, the project's own. @type {WeakMap<any, Function>} */
const getters = new WeakMap();
let computing = 0;
let looked = { count: 0, prints: false };
let isRendering = false;
let hasEmitted = false;

const countOutside = () => state.reads - countPropReads() + opaque.glances;
const hasUpdateHooks = () => !!(mounted.instance?.bu || mounted.instance?.u);
const isWatcherOpen = () => seen.openWatcher || (seen.watcher && seen.openComputed);
const isOpen = () => isWatcherOpen() || ((seen.openRender || seen.openComputed) && hasUpdateHooks());

function mayReactionsPrint() {
  if (looked.count !== callbacks.length)
    looked = { count: callbacks.length, prints: mayPrint(callbacks, mounted.options.methods) };
  return looked.prints;
}

/** Whether a log can depend on when Vue flushes. */
const isFlushObserved = () =>
  seen.watcher || hasUpdateHooks() || mounted.script.includes("nextTick") || mayReactionsPrint();

function install() {
  const { prototype } = mounted.Vue.ReactiveEffect;
  const { run: runEffect } = prototype;
  prototype.run = function () {
    if (isRendering || !mounted.instance || this === mounted.instance.effect) return runEffect.call(this);
    const [outside, props] = [countOutside(), countPropReads()];
    try {
      return runEffect.call(this);
    } finally {
      seen.watcher = true;
      seen.watchedProp ||= countPropReads() !== props;
      seen.openWatcher ||= countOutside() !== outside;
      if (isWatcherOpen()) doubtSoon(SUBJECT);
    }
  };
  refreshComputed();
  opaque.isChangeObserved = () => !run.isSettingUp && isFlushObserved();
}

/** A computed value that has read an unknown one is out of date once code out of sight has run. */
function refreshComputed() {
  const prototype = Object.getPrototypeOf(mounted.Vue.computed(() => 0));
  const { get } = /** @type {{ get: () => unknown }} */ (Object.getOwnPropertyDescriptor(prototype, "value"));
  outside = mounted.Vue.shallowRef(state.epoch);
  /** @this {unknown} */
  function read() {
    if (seen.openComputed && run.hasRunOutOfSight && !isRendering && computing === 0) {
      if (mayReactionsPrint()) doubt("model", "a computed value of something out of sight");
      outside.value = state.epoch;
    }
    return get.call(this);
  }
  Object.defineProperty(prototype, "value", { get: asPackage(read) });
}

/** @param {any} getter Of a computed value. */
function track(getter) {
  if (typeof getter !== "function" || run.isUnknown(getter)) return getter;
  callbacks.push(getter);
  /** @this {unknown} @param {unknown[]} args */
  function tracked(...args) {
    const [before, props] = [countOutside(), countPropReads()];
    computing++;
    try {
      return getter.apply(this, args);
    } finally {
      computing--;
      seen.computedProp ||= countPropReads() !== props;
      if (countOutside() !== before) seen.openComputed = outside.value >= 0;
    }
  }
  getters.set(tracked, getter);
  return tracked;
}

/** The state is made unknown by writing to it, which is no change that a callback should answer. @param {any} callback */
function muted(callback) {
  if (typeof callback !== "function" || run.isUnknown(callback) || !run.settings.hasEntry) return callback;
  /** @this {unknown} @param {unknown[]} args */
  return function (...args) {
    return mounted.isForgetting ? undefined : callback.apply(this, args);
  };
}

/** @template T @param {() => T} render */
function rendering(render) {
  const before = countOutside();
  isRendering = true;
  try {
    return render();
  } finally {
    isRendering = false;
    seen.openRender ||= countOutside() !== before;
    if (isOpen()) doubt("model", SUBJECT);
  }
}

/** The parent's listener runs, and may give the component other props. @param {unknown[]} args */
function emit(...args) {
  hasEmitted = true;
  if (seen.watchedProp || hasUpdateHooks() || (seen.watcher && seen.computedProp))
    doubtSoon("what the parent does at an event");
  given("emit")(...args);
}

/** It waits longer if something out of sight has asked for a flush. @param {any} [callback] */
function nextTick(callback) {
  if (hasEmitted || ((seen.openRender || seen.openComputed) && run.hasRunOutOfSight))
    doubtSoon("whether something out of sight has changed what Vue shows");
  return mounted.Vue.nextTick.call(mounted.self, callback);
}

module.exports = {
  beginEntry: () => void (isOpen() && doubtSoon(SUBJECT)),
  callbacks,
  emit,
  getters,
  install,
  isFlushObserved,
  muted,
  nextTick,
  rendering,
  seen,
  track,
};
