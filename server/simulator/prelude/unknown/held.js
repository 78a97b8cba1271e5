// A function that is run alone starts with no doubt, though unknown code still holds what it was given before.

const run = require("../language/run.js");
const { siteOf } = require("../language/scheduling.js");
const { handOver, pageListeners, reach } = require("./handover.js");
const { factsOf, isUnknown, doubt } = require("./value.js");

/** Calls that keep a callback, to run it when something in the same library changes. */
const SUBSCRIBES = /(^|[.$])(on|once|addListener|subscribe|observe|watch\w*|effect|createEffect|autorun|reaction)$/;
const FIRES_EVENTS = /\.(emit|dispatchEvent|trigger|abort|click|focus|blur|reset|requestSubmit|reportValidity)$/;

/** The callbacks that each library or object keeps. @type {WeakMap<object, unknown[]>} */
const subscribers = new WeakMap();

/** @param {unknown} value */
function noteChange(value) {
  const { name, origin } = factsOf(value);
  const others = subscribers.get(origin)?.filter((callback) => siteOf(callback) !== run.alone);
  handOver(name, others ?? [], "lead");
}

/** Notes what calling `value` may set off. @param {unknown} value */
function disturb(value) {
  const { name, leadsTo } = factsOf(value);
  if (leadsTo === "printer" || (leadsTo === "listener" && FIRES_EVENTS.test(name))) doubt("lead", name);
  else if (typeof leadsTo === "object") handOver(name, leadsTo, "lead");
  if (!run.settings.standalone) return;
  if (!SUBSCRIBES.test(name)) noteChange(value);
  if (FIRES_EVENTS.test(name)) handOver(name, pageListeners, "lead");
}

/**
 * @param {unknown} callee
 * @param {unknown[]} args
 * @returns {unknown[] | undefined} What the result of the call leads to, as that of `useCallback(save)` does.
 */
function remember(callee, args) {
  const { name, origin } = factsOf(callee);
  const callbacks = [...reach(args).keys()].filter((value) => typeof value === "function" && !isUnknown(value));
  // Unknown code is taken not to fail.
  if (SUBSCRIBES.test(name) && args[0] !== "error") {
    subscribers.set(origin, [...(subscribers.get(origin) ?? []), ...callbacks]);
  }
  return callbacks.length > 0 ? callbacks : undefined;
}

module.exports = { disturb, noteChange, remember };
