// The globals that only a browser has. Each is made when the program first reads it.

const host = require("../host.js");
const { define } = require("../language/globals.js");
const { page } = require("./runtime.js");
const platform = () => require("./platform.js");

/** What other scripts are not expected to define: private names, that of the helpers, and what code probes for to tell runtimes apart. */
const NOT_FROM_SCRIPTS = /^(_|\$ll|(webkit|moz|ms|o|WebKit|Moz|MS)[A-Z]|(then|toJSON|nodeType|nodeName|inspect)$)/;
let hasNamedWindow = false;

/** @type {Record<string, () => unknown>} */
const globals = {
  window() {
    hasNamedWindow = true;
    return globalThis;
  },
  opener: () => null,
  Window: () => require("./window.js").Window,
  XMLHttpRequest: () => require("./xhr.js").XMLHttpRequest,
  MutationObserver: () => require("./dom/mutation-observer.js").MutationObserver,
  ResizeObserver: () => require("./layout-observers.js").ResizeObserver,
  IntersectionObserver: () => require("./layout-observers.js").IntersectionObserver,
  NodeFilter: () => require("./dom/walkers.js").NodeFilter,
  customElements: () => require("./dom/custom-elements.js").customElements,
};

/** @param {string} names @param {() => any} load */
function offer(names, load) {
  for (const name of names.split(" ")) globals[name] = () => load()[name];
}

for (const name of ["self", "top", "parent", "frames"]) globals[name] = () => globalThis;
offer("addEventListener removeEventListener dispatchEvent postMessage reportError", () => require("./window.js"));
offer("alert confirm prompt", () => require("./dialogs.js"));
offer("requestAnimationFrame cancelAnimationFrame", () => require("./frames.js"));
offer("requestIdleCallback cancelIdleCallback", () => require("./idle.js"));
offer("scheduler TaskController TaskSignal", () => require("./scheduler.js"));
offer("ErrorEvent FocusEvent InputEvent KeyboardEvent MouseEvent PointerEvent ProgressEvent", () =>
  require("./events.js"),
);
offer("PromiseRejectionEvent SubmitEvent UIEvent", () => require("./events.js"));
offer("document Comment Document DocumentFragment Element HTMLElement Image Node Text", () =>
  require("./dom/document.js"),
);

/** @param {string} name @returns {(() => unknown) | undefined} */
function modelOf(name) {
  /** @type {Record<string, any>} */
  const common = require("../common/globals.js");
  return [globals, common].find((table) => Object.hasOwn(table, name))?.[name];
}

/** @param {PropertyKey} key */
const isHandler = (key) => typeof key === "string" && key.startsWith("on") && platform().isHandlerName(key);

/** @param {string} name */
function mayComeFromScript(name) {
  if (!hasNamedWindow || NOT_FROM_SCRIPTS.test(name) || platform().isOnlyElsewhere(name)) return false;
  // A package finds a plain page, with no devtools.
  return !host.isPackageCalling();
}

/** @type {Map<string, unknown>} */
const fromScripts = new Map();

// Members of the window that are not defined yet, such as `location`, are found here.
const inherited = new Proxy(
  {},
  {
    has: (target, key) => key in target || isHandler(key) || (platform().has(key) && !modelOf(String(key))),
    get(target, key, receiver) {
      if (key in target || typeof key === "symbol") return Reflect.get(target, key, receiver);
      if (isHandler(key)) return require("./window.js").getHandler(key.slice(2));
      if (key === "event") return require("../common/event-target.js").current.event;
      const create = modelOf(key);
      if (create) return define(key, create());
      const { foreign } = require("../unknown/index.js");
      if (platform().has(key)) return define(key, require("./services.js").unknownGlobal(key));
      const element = page.elementNamed?.(key);
      if (element || !mayComeFromScript(key) || page.defines?.(key)) return element;
      if (!fromScripts.has(key)) fromScripts.set(key, foreign(`window.${key}`, { isLikelyTruthy: false }));
      return fromScripts.get(key);
    },
    set(target, key, value, receiver) {
      if (!isHandler(key)) return Reflect.set(target, key, value, receiver);
      require("./window.js").setHandler(String(key).slice(2), value);
      return true;
    },
  },
);
Object.setPrototypeOf(globalThis, inherited);
Object.defineProperty(globalThis, Symbol.toStringTag, { value: "Window", configurable: true });

module.exports = globals;
