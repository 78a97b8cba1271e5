// The roots that React renders into, and the state under them.

const host = require("../../../host.js");
const run = require("../../../language/run.js");
const { isUnknown } = require("../../../unknown/value.js");
const fixtures = require("../../../unknown/fixtures.js");
const { handOver } = require("../../../unknown/out-of-sight.js");
const { earlierValue, isUsedOnlyAs } = require("../earlier.js");
const opaque = require("../opaque.js");
const { asPackage, doubtError, mayPrint } = require("../outside.js");
const mounted = require("./mounted.js");
const { cellsOf } = require("./state.js");

/** The `tag` of a class component's fiber. */
const CLASS = 1;
/** @type {any[]} */
const all = [];
/** @type {{ createRoot?: Function, flushSync?: Function, spareRoot?: any }} */
const dom = {};

/**
 * Lets React take a container. It would store its own objects in an unknown one, and so give them away.
 * @param {any} given
 * @param {(container: unknown) => any} take
 */
function withContainer(given, take) {
  const { document } = require("../../../browser/dom/document.js");
  const { KINDS } = require("../../events/kinds.js");
  const container = isUnknown(given) ? document.body.appendChild(document.createElement("div")) : given;
  if (!container?.addEventListener) return take(container);
  // It listens for every type. A handler for one that is not the user's is handed over where it is written.
  const listen = container.addEventListener.bind(container);
  const value = (/** @type {string} */ type, /** @type {unknown[]} */ ...rest) =>
    KINDS.has(type) && listen(type, ...rest);
  Object.defineProperty(container, "addEventListener", { value, configurable: true });
  try {
    return take(container);
  } finally {
    delete container.addEventListener;
  }
}

/** @param {Function} real @param {unknown} container @param {object} [options] */
function createRoot(real, container, options) {
  const settings = run.settings.hasEntry ? { onUncaughtError: doubtError, ...options } : options;
  const root = withContainer(container, (element) => real(element, settings));
  const { render } = root;
  const inner = root._internalRoot;
  root.render = asPackage((/** @type {unknown} */ child) => {
    if (isUnknown(child)) handOver("React", [child]);
    // An index file renders a whole app, in which none of its own logs lies.
    else if (root !== dom.spareRoot && !mayPrint([child])) handOver("React", [child], "listener");
    else render.call(root, child);
  });
  // The static analysis must not make React's own objects unknown.
  for (const object of [root, inner, inner.current]) {
    fixtures.add(Object.getPrototypeOf(object), { follow: (reach) => void (reach.runsPackage = true) });
  }
  all.push(root);
  host.leaveOpen();
  return root;
}

/** @param {any} members The exports of `react-dom` or `react-dom/client`. */
function adapt(members) {
  const { createRoot: real, render, flushSync } = members ?? {};
  dom.flushSync ??= flushSync;
  if (real && !flushSync) {
    dom.createRoot = members.createRoot = asPackage((/** @type {unknown} */ container, /** @type {object} */ options) =>
      createRoot(real, container, options),
    );
  }
  if (render) {
    members.render = asPackage(
      (/** @type {unknown} */ child, /** @type {unknown} */ container, /** @type {unknown} */ done) =>
        isUnknown(child)
          ? handOver("React", [child, done])
          : withContainer(container, (element) => render(child, element, done)),
    );
  }
}

/** Each fiber under a root, in the order of the document. @param {any} fiber @returns {any[]} */
function fibersFrom(fiber) {
  const found = [];
  for (let each = fiber; each; each = each.sibling) found.push(each, ...fibersFrom(each.child));
  return found;
}
const fibers = () => all.flatMap((root) => fibersFrom(root._internalRoot?.current));

/** The names that a component gives its state, if it declares all of it itself. @param {any} fiber @param {number} count */
function declarationsOf(fiber, count) {
  const Type = fiber.memoizedProps?.Type ?? fiber.type?.render ?? fiber.type;
  const text = typeof Type === "function" ? Function.prototype.toString.call(Type) : "";
  const found = [...text.matchAll(/\[([\w$]+), *([\w$]+)\] *= *(?:React\.)?use(?:State|Reducer)\b/g)];
  return found.length === count ? found.map(([, name, setter]) => ({ name, setter, text })) : [];
}

/** @param {{ name: string, setter: string, text: string }} declaration @returns {import("../earlier.js").Counting} */
function countingOf({ name, setter, text }) {
  const old = `(\\(?(?<old>\\w+)\\)? *=> *\\k<old>|${name})`;
  const isSetOnlyTo = (/** @type {string} */ value) =>
    isUsedOnlyAs(setter, text, [`@\\] *= *(React\\.)?useState`, `@\\((${value})\\)`]);
  const isStepper = new RegExp(
    `${setter.replaceAll("$", "\\$")}\\] *= *(React\\.)?useReducer\\(\\(?(\\w+)\\)? *=> *\\2 *\\+ *\\d+,`,
  ).test(text);
  return isStepper || isSetOnlyTo(`${old} *\\+ *\\d+`)
    ? "grows"
    : isSetOnlyTo(`(${old} *[-+] *)?\\d+`)
      ? "stays whole"
      : undefined;
}

/** Makes all state unknown, and renders with it. */
function forgetState() {
  if (all.length === 0 || !dom.flushSync) return;
  opaque.isChangeObserved = () => !run.isSettingUp;
  mounted.isForgotten = true;
  dom.flushSync(() => {
    for (const fiber of fibers()) {
      const cells = cellsOf(fiber);
      const declarations = declarationsOf(fiber, cells.length);
      cells.forEach(({ value, replace }, at) => {
        const declared = declarations[at];
        replace(earlierValue(declared?.name ?? "the state", value, declared && countingOf(declared)));
      });
      const { stateNode, tag } = fiber;
      const state = tag === CLASS ? Object.entries(stateNode.state ?? {}) : [];
      if (state.length > 0)
        stateNode.setState(Object.fromEntries(state.map(([key, old]) => [key, earlierValue(key, old)])));
    }
  });
  // Just after an update, React would render even for a state that is the same.
  for (const { alternate } of fibers()) if (alternate) alternate.lanes = 0;
}

module.exports = { adapt, all, dom, fibers, forgetState };
