// One mount of a component, or one event at one of its elements, as an entry.

const host = require("../../../host.js");
const run = require("../../../language/run.js");
const state = require("../../../unknown/state.js");
const { unknown } = require("../../../unknown/value.js");
const { Reach } = require("../../../unknown/reach.js");
const { allHearers, pathOf } = require("../../events/hearers.js");
const { eventEntry, handlersOf, noteReach, siteOf } = require("../events.js");
const { PARENT, mayPrint, props, soon, steady, watchParent } = require("../outside.js");
const classes = require("./classes.js");
const mounted = require("./mounted.js");
const { hasLoudChild, isRenderQuiet } = require("./rendering.js");
const roots = require("./roots.js");
const { asChild } = require("./stand-ins.js");
const { forgetRefs } = require("./state.js");
const { handlers, typeOf } = require("./tags.js");
const { doubtUnseenHooks, watchUnseenHooks } = require("./unseen-hooks.js");

/** The `tag` of an HTML element's fiber. */
const TAG = 5;
/** The bit of an urgent update in React 18, and in 19. */
const SYNC_LANES = 0b11;
/** @type {unknown} */
let Boundary;

function load() {
  require("../../events/send.js");
  // It is made before the snapshot, since React adds a listener of each type to it.
  roots.dom.spareRoot = roots.dom.createRoot?.(unknown("the container"));
  roots.all.length = 0;
  Boundary = classes.createBoundary(mounted.React.Component);
  steady.add(PARENT);
  watchParent(() => mounted.isRenderLoud);
}

/** @param {any} value */
const canMount = (value) => siteOf(value) > 0 && host.isComponent(siteOf(value));

/**
 * React runs the effects of a mount before the jobs that it has queued so far, or after them: that depends on what
 * caused the mount, and in React 18 on how long it took. Call this as the render begins, and the result as it is committed.
 */
function watchFirstEffect() {
  let [beforeJobs, hasEffectRun] = [0, false];
  soon(() => (beforeJobs = host.countLogs()));
  return () => {
    // React runs them before it renders again, which a layout effect's update has it do at once.
    if (roots.dom.spareRoot._internalRoot.pendingLanes & SYNC_LANES) return;
    const logs = host.countLogs();
    const doubtIf = (/** @type {boolean} */ hasJobPrinted) =>
      hasJobPrinted && !run.isSettingUp && host.noteGapAfter(logs, "how soon React runs the effects", 0);
    soon(() => doubtIf(hasEffectRun && host.countLogs() > beforeJobs));
    mounted.onEffect = () => {
      doubtIf(!hasEffectRun && host.countLogs() > logs);
      hasEffectRun = true;
    };
  };
}

/** Finds what could make a component print again. Each path is spared this. @param {Function} Type */
function study(Type) {
  const isClass = classes.isClass(Type);
  if (!isClass) watchUnseenHooks(Type);
  mounted.isRenderLoud ||= isClass ? mayPrint([Type.prototype]) : mounted.hasUnseenHooks && hasLoudChild(Type);
}

/** @param {Function} Type */
function render(Type) {
  const { createElement, useLayoutEffect } = mounted.React;
  let logs = 0;
  /** @type {(() => void) | undefined} */
  let onCommit;
  const ref = unknown("ref", { origin: PARENT });
  const Mounted = classes.isClass(Type) && classes.withUnknownProps(Type, asChild);
  function Entry() {
    // React also calls it to describe it in a message.
    if (!mounted.isRendering()) return null;
    onCommit ??= watchFirstEffect();
    logs = host.countLogs();
    return Mounted ? createElement(Mounted) : asChild(Type(props(), ref));
  }
  function After() {
    mounted.isRenderLoud ||= host.countLogs() > logs;
    useLayoutEffect(onCommit, []);
    doubtUnseenHooks();
    return null;
  }
  roots.all.push(roots.dom.spareRoot);
  roots.dom.spareRoot.render(createElement(Boundary, null, createElement(Entry, { Type }), createElement(After)));
}

/** @param {Function} Type @returns {import("../events.js").Entry} */
function mountEntry(Type) {
  return {
    handlers: [Type],
    running: [Type],
    begin(hasChangedBytes) {
      study(Type);
      host.nameEntry(`<${Type.name && Type.name !== "default" ? Type.name : nameOfFile()}>`);
      noteReach(new Reach((it) => it.addAll([Type, Type.prototype], false)), hasChangedBytes);
    },
    send() {
      /** @type {boolean | undefined} */
      let isQuiet = classes.isClass(Type) ? false : undefined;
      mounted.skipsUpdates = () => (isQuiet ??= isRenderQuiet(Type, mountedHandlers()));
      run.entry = -1;
      render(Type);
    },
  };
}

/** A component without a name goes by that of its file. */
const nameOfFile = () => /([^\\/.]+)(?:[\\/]index)?\.[^\\/]*$/.exec(run.entryPath)?.[1] ?? "Component";

/** The browser's event behind a prop. @param {string} key @param {any} fiber */
function eventOf(key, { type: tag, memoizedProps: { type } }) {
  if (typeOf(key) !== "change" || tag === "select" || type === "file") return typeOf(key);
  return type === "checkbox" || type === "radio" ? "click" : "input";
}

/** @returns {import("../events.js").Handler[]} */
const mountedHandlers = () =>
  roots
    .fibers()
    .filter(({ tag }) => tag === TAG)
    .flatMap((fiber) =>
      Object.entries(fiber.memoizedProps)
        .filter(([, value]) => handlers.has(value))
        .map(([key, value]) => ({ element: fiber.stateNode, type: eventOf(key, fiber), code: [handlers.get(value)] })),
    );

/** Mounts a component in the setup, with the state that earlier events could have left. @param {Function} Type */
function mountForEvent(Type) {
  study(Type);
  const { questions } = state;
  run.entry = -1;
  roots.dom.flushSync?.(() => render(Type));
  roots.forgetState();
  const isQuiet = isRenderQuiet(Type, mountedHandlers());
  mounted.skipsUpdates = () => isQuiet;
  if (state.questions === questions) return;
  // Other answers would have given another tree.
  mounted.isTreeUnsure = hasLoudChild(Type);
  forgetRefs();
}

/** @param {number} site @param {any[]} made The functions made there. @param {any[]} around */
function prepare(site, made, around) {
  if (!roots.dom.spareRoot) return undefined;
  const [only] = made.length === 1 ? made : [];
  const isLifecycle =
    classes.isClass(only) &&
    (/^constructor\b/.test(host.siteText(site) ?? "") ||
      classes.lifecycleOf(only).some((method) => siteOf(method) === site));
  if (isLifecycle || canMount(only)) return mountEntry(only);
  const Type = around.findLast(canMount);
  if (Type && /\bon[A-Z]\w*=/.test(host.siteText(siteOf(Type)) ?? "")) mountForEvent(Type);
  const all = mountedHandlers();
  const components = roots.fibers().map((fiber) => fiber.memoizedProps?.Type ?? fiber.type);
  const containers = roots.all.map((root) => root._internalRoot?.containerInfo);
  const natives = allHearers((target) => !containers.includes(target)).filter(
    ({ type, listener }) => siteOf(listener.callback) > 0 && all.some((it) => it.type === type),
  );
  /** A listener of the page's own is on the way of the events that React handles below it. @param {import("../events.js").Handler} handler */
  const passesIt = ({ element, type }) =>
    natives.some((it) => it.sites.has(site) && it.type === type && pathOf(element, type).includes(it.target));
  const direct = handlersOf(all, site);
  return eventEntry(site, direct.length > 0 ? direct : all.filter(passesIt), all, [
    ...components.filter((each) => siteOf(each) > 0),
    ...natives.map(({ listener }) => listener.callback),
  ]);
}

module.exports = { load, prepare };
