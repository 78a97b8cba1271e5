// The window as an event target, and `postMessage` to itself (B14).

const run = require("../language/run.js");
const { task } = require("../language/scheduling.js");
const targets = require("../common/event-target.js");
const { listening } = require("./runtime.js");
const { unknownData } = require("../unknown/index.js");

const { EventTarget, MessageEvent, behaviors, fire, handlerOf, listenersOf } = targets;
const { addEventListener, removeEventListener, dispatchEvent } = EventTarget.prototype;

class Window extends EventTarget {
  /** @param {unknown} value */
  static [Symbol.hasInstance](value) {
    return value === globalThis;
  }
}

behaviors.set(globalThis, {
  listenersChanged(type, added) {
    if (!added) return;
    if (/^(error|unhandledrejection|rejectionhandled)$/.test(type)) listening.events = require("./error-events.js");
    else if (/^(DOMContentLoaded|load|pageshow)$/.test(type)) require("./page.js").expect(type, added.callback);
    else require("./listeners.js").noteListener(type, added.callback);
  },
});

/** The page's origin is unknown, and making an unknown value is costly, so it waits to be read. */
const ORIGIN = { get: () => unknownData("event.origin", { isLikelyTruthy: true }), configurable: true };

/** @param {unknown} data @param {any} [target] An origin, or options. @param {unknown[]} [transfer] */
function postMessage(data, target, transfer) {
  const origin = typeof target === "object" ? target?.targetOrigin : target;
  const message = require("../common/ports.js").pack(data, typeof target === "object" ? target : transfer);
  if (typeof origin === "string" && origin !== "*" && origin !== "/") {
    require("../unknown/index.js").doubt("listener", "the page's origin");
  }
  const deliver = () => {
    const event = new MessageEvent("message", { ...message, source: globalThis });
    fire(globalThis, Object.defineProperty(event, "origin", ORIGIN), "postMessage");
  };
  task("postMessage", "windowMessage", deliver, { handler: listenersOf(globalThis, "message")[0]?.callback });
}

module.exports = {
  Window,
  addEventListener,
  removeEventListener,
  dispatchEvent,
  postMessage,
  /** @param {unknown} error */
  reportError: (error) => run.runtime.report(error),
  /** @param {string} type */
  getHandler: (type) => handlerOf(globalThis, type)?.callback ?? null,
  /** @param {string} type @param {unknown} callback */
  setHandler: (type, callback) => targets.setHandler(globalThis, type, callback),
};
