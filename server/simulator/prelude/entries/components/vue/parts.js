// How surely a part of the template is rendered, and whether that can matter to a log.

const host = require("../../../host.js");
const { isUnknown } = require("../../../unknown/value.js");
const { doubtSoon, mayPrint } = require("../outside.js");
const { withoutHandlers } = require("../unseen.js");
const { BLANK, evaluate, namedIn } = require("./expressions.js");
const mounted = require("./mounted.js");
const reactions = require("./reactions.js");

/** With these, a script can see what is rendered, or when. */
const OBSERVING =
  /watch|nextTick|[uU]pdated|[bB]eforeUpdate|document|Observer|\$refs|[tT]emplateRef|[dD]irectives|[cC]omponents?\s*:\s*\{[^}]*:/;
/** Refs, listeners that are not the user's, and directives of the project's. */
const ACTING = /\s(:?ref=|@|v-on|v-bind=|v-(?!(if|else|for|bind|slot|show|text|html|cloak|pre)\b))/;

/** The effects that track what may not be rendered. @type {unknown[]} */
const trackers = [];
const parts = {
  isSure: true,
  /** Whether rendering can do nothing but put handlers in place. Then no expression is evaluated. */
  isInert: false,
  begin,
  maybe,
  /** @param {{ content: string } | undefined} expression @param {import("./expressions.js").Locals} locals @returns {any} */
  valueOf: (expression, locals) => (expression && !parts.isInert ? evaluate(expression.content, locals, maybe) : BLANK),
};

function isInert() {
  const { script, template, options } = mounted;
  if (OBSERVING.test(script) || reactions.isFlushObserved()) return false;
  const rest = withoutHandlers(template);
  const named = namedIn(rest);
  const givesCode =
    /<([A-Z]|[a-z]+-)/.test(rest) && named.some((each) => typeof each === "function" && !isUnknown(each));
  return !ACTING.test(rest) && !givesCode && !mayPrint(named, options.methods);
}

/** A render begins. */
function begin() {
  trackers.splice(0).forEach((tracker) => mounted.Vue.stop(tracker));
  if (!mounted.instance.isMounted) parts.isInert = isInert();
}

function renderAgain() {
  if (reactions.isFlushObserved()) doubtSoon("which parts of the template are shown");
  mounted.self.$forceUpdate();
}

/** Renders a part that may be absent, or there many times. @template T @param {() => T} part @returns {T} */
function maybe(part) {
  if (!parts.isSure || parts.isInert) return part();
  const logs = host.countLogs();
  /** @type {any} */
  let result;
  parts.isSure = false;
  try {
    trackers.push(mounted.Vue.effect(() => void (result ??= part() ?? null), { scheduler: renderAgain }));
  } finally {
    parts.isSure = true;
  }
  if (host.countLogs() > logs) host.noteGapAfter(logs, "which parts of the template are shown", 0);
  return result;
}

module.exports = parts;
