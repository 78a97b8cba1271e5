// One mount of a component, or one event at one of its elements, as an entry.

const host = require("../../../host.js");
const run = require("../../../language/run.js");
const { unknown } = require("../../../unknown/value.js");
const { handOver } = require("../../../unknown/out-of-sight.js");
const { Lead, PRINTER, Reach } = require("../../../unknown/reach.js");
const { eventEntry, handlersOf, noteReach, siteOf } = require("../events.js");
const { PARENT, props } = require("../outside.js");
const { asChild, handlers, typeOf } = require("./elements.js");
const hooks = require("./hooks.js");
const roots = require("./roots.js");

const TAG = 5;
/** A root that is made before the snapshot, since React adds a listener of each type to it. @type {any} */
let spareRoot;

function load() {
  require("../../events/send.js");
  spareRoot = roots.dom.createRoot?.(unknown("the container"));
  roots.all.length = 0;
}

/** @param {any} value */
const canMount = (value) => siteOf(value) > 0 && host.isComponent(siteOf(value)) && hooks.hasOnlyKnownHooks(value);

/** Calling a prop or a context's function may make the parent render again. */
const RENDER_AGAIN = new Lead((reach) => void (hooks.isRenderLoud && reach.add(PRINTER, false)));

/** @param {Function} Type */
function render(Type) {
  const { createElement, Fragment } = hooks.React;
  let logs = 0;
  const ref = unknown("ref", { origin: PARENT });
  const Entry = () => ((logs = host.countLogs()), asChild(Type(props(), ref)));
  const After = () => ((hooks.isRenderLoud ||= host.countLogs() > logs), null);
  roots.all.push(spareRoot);
  spareRoot.render(createElement(Fragment, null, createElement(Entry, { Type }), createElement(After)));
}

/** @param {Function} Type @returns {import("../events.js").Entry} */
function mountEntry(Type) {
  return {
    handlers: [Type],
    running: [Type],
    begin(hasChangedBytes) {
      host.nameEntry(`<${Type.name && Type.name !== "default" ? Type.name : nameOfFile()}>`);
      noteReach(new Reach((it) => it.add(Type, false)), hasChangedBytes);
    },
    send() {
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

/** @param {number} site @param {any[]} made The functions made there. @param {any[]} around */
function prepare(site, made, around) {
  if (!spareRoot) return undefined;
  handOver("the parent", [RENDER_AGAIN], "quiet", false, PARENT);
  if (made.length === 1 && canMount(made[0])) return mountEntry(made[0]);
  const Type = around.findLast(canMount);
  if (Type && /\bon[A-Z]\w*=/.test(host.siteText(siteOf(Type)) ?? "")) {
    run.entry = -1;
    roots.dom.flushSync?.(() => render(Type));
    roots.forgetState();
  }
  const all = mountedHandlers();
  const components = roots.fibers().map((fiber) => fiber.memoizedProps?.Type ?? fiber.type);
  return eventEntry(
    site,
    handlersOf(all, site),
    all,
    components.filter((each) => siteOf(each) > 0),
  );
}

module.exports = { load, prepare };
