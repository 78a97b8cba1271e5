// Vue tracks only real state. A watcher or a render that has read an unknown value may be set off from out of sight.

const host = require("../../../host.js");
const run = require("../../../language/run.js");
const state = require("../../../unknown/state.js");
const { departs, doubt } = require("../../../unknown/questions.js");
const opaque = require("../opaque.js");
const { asPackage, countPropReads, doubtSoon, mayPrint, watchParent } = require("../outside.js");
const { components, root } = require("./component.js");
const mounted = require("./mounted.js");

const SUBJECT = "a watcher of something out of sight";
/** Watchers, computed getters and update hooks: the code that a change can run. @type {unknown[]} */
const callbacks = [];
/** @type {unknown[]} */
const unmountHooks = [];
/** What the run has met so far. Something is *open* if it has read an unknown value other than a prop. */
const seen = {
  watcher: false,
  syncWatcher: false,
  watchedComputed: false,
  watchedProp: false,
  computedProp: false,
  openWatcher: false,
  openComputed: false,
  openRender: false,
  loudRender: false,
};
/** A ref that stands for all that is out of sight. @type {any} */
let outside;
/** For each function that Vue computes a value with, the project's own. @type {WeakMap<any, Function>} */
const getters = new WeakMap();
/** The reactive objects that a watcher or a computed value has read. @type {WeakSet<object>} */
const watched = new WeakSet();
/** What `nextTick` returns while no flush is due. @type {unknown} */
let noFlush;
let watching = 0;
let computing = 0;
let computedReads = 0;
let looked = { count: 0, prints: false };
let isRendering = false;
let epochAtEntry = -1;

const countOutside = () => state.reads - countPropReads() + opaque.glances;
/** Whether a render runs more than the template: a hook, or code that prints. */
const isRenderLoud = () => seen.loudRender || components.some(({ instance }) => instance.bu || instance.u);
/** A child can call its listeners from any of its hooks and watchers. */
const hasChild = () => components.length > 1;
const isWatcherOpen = () => seen.openWatcher || (seen.watchedComputed && seen.openComputed);
const isOpen = () => isWatcherOpen() || ((seen.openRender || seen.openComputed) && isRenderLoud());

function mayReactionsPrint() {
  if (looked.count !== callbacks.length)
    looked = { count: callbacks.length, prints: mayPrint(callbacks, root.options.methods) };
  return looked.prints || hasChild();
}

/** Whether a log can depend on when Vue flushes. */
const isFlushObserved = () => seen.watcher || isRenderLoud() || root.script.includes("nextTick") || mayReactionsPrint();

/** Whether a log can depend on one more render being asked for now. */
const isRenderObserved = () => isRenderLoud() || (mounted.Vue.nextTick() === noFlush && isFlushObserved());

/** With other answers in the setup, it would have read other state, and so answer other changes. @param {number} questions */
const hasGuessedReads = (questions) => run.isSettingUp && state.questions !== questions && mayReactionsPrint();

const doubtReactions = () => (seen.syncWatcher ? doubt("model", SUBJECT) : doubtSoon(SUBJECT));

function install() {
  const { prototype } = mounted.Vue.ReactiveEffect;
  const { run: runEffect } = prototype;
  prototype.run = function () {
    // Before Vue 3.5, a computed value has an effect too.
    const isRender = components.some(({ instance }) => this === instance.effect);
    if (isRendering || this.computed || !root.instance || isRender) return runEffect.call(this);
    const [before, props, computeds, { questions }] = [countOutside(), countPropReads(), computedReads, state];
    watching++;
    try {
      return runEffect.call(this);
    } finally {
      watching--;
      seen.watcher = true;
      seen.watchedProp ||= countPropReads() !== props;
      seen.watchedComputed ||= computedReads !== computeds;
      seen.openWatcher ||= countOutside() !== before || hasGuessedReads(questions);
      if (isWatcherOpen()) doubtReactions();
    }
  };
  refreshComputed();
  watchParent(answerAsParent);
  noFlush = mounted.Vue.nextTick();
  opaque.isChangeObserved = () => !run.isSettingUp && isFlushObserved();
}

/** A computed value that has read an unknown one is out of date once code out of sight has run. */
function refreshComputed() {
  const prototype = Object.getPrototypeOf(mounted.Vue.computed(() => 0));
  const { get } = /** @type {{ get: () => unknown }} */ (Object.getOwnPropertyDescriptor(prototype, "value"));
  outside = mounted.Vue.shallowRef(state.epoch);
  /** @this {unknown} */
  function read() {
    computedReads++;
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
  let isCached = !run.settings.hasEntry;
  /** @this {unknown} @param {unknown[]} args */
  function tracked(...args) {
    const [before, props, { questions }] = [countOutside(), countPropReads(), state];
    // Unless something reads it after each change, earlier events decide whether it has to run.
    if (!isCached && !run.isSettingUp && mayPrint([getter])) doubt("model", "whether a computed value is cached");
    isCached ||= mounted.isForgetting || !run.isSettingUp;
    computing++;
    try {
      return getter.apply(this, args);
    } finally {
      computing--;
      seen.openWatcher ||= seen.watchedComputed && hasGuessedReads(questions);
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
  const [before, logs] = [countOutside(), host.countLogs()];
  isRendering = true;
  try {
    return render();
  } finally {
    isRendering = false;
    seen.loudRender ||= host.countLogs() > logs;
    seen.openRender ||= countOutside() !== before;
    if (isOpen()) doubt("model", SUBJECT);
  }
}

/** The parent has been called. Returns whether it can make the component print. */
function answerAsParent() {
  // A change of its own has Vue flush sooner than this component would.
  const mayFlushSooner = !run.isSettingUp && mounted.Vue.nextTick() === noFlush && isFlushObserved();
  if (mayFlushSooner && departs("true", "the parent changes its state")) mounted.Vue.queuePostFlushCb(() => {});
  const isWatched = seen.watchedProp || (seen.watchedComputed && seen.computedProp);
  return isWatched || hasChild() || isRenderLoud() || mayPrint(unmountHooks, root.options.methods);
}

/** It waits longer if something out of sight has asked for a flush. @param {any} [callback] */
function nextTick(callback, self = root.self) {
  const hasRunSince = run.hasRunOutOfSight && state.epoch !== epochAtEntry;
  if ((seen.openRender || seen.openComputed) && hasRunSince)
    doubtSoon("whether something out of sight has changed what Vue shows");
  return mounted.Vue.nextTick.call(self, callback);
}

module.exports = {
  /** An entry's own code is about to run. */
  beginEntry(isEvent = false) {
    // A task begins with no flush due.
    if (isEvent && epochAtEntry < 0) epochAtEntry = state.epoch;
    if (isOpen()) doubtReactions();
  },
  callbacks,
  getters,
  install,
  isFlushObserved,
  isRenderObserved,
  /** @param {unknown} value */
  isWatched: (value) => seen.watcher && watched.has(mounted.Vue.toRaw(value)),
  isWatchingLoudly: () => watching > 0 && mayReactionsPrint(),
  muted,
  /** @param {object} target */
  noteRead: (target) => void (watching + computing > 0 && watched.add(target)),
  nextTick,
  rendering,
  seen,
  track,
  unmountHooks,
};
