// How surely a part of the template is rendered, and whether that can matter to a log.

const host = require("../../../host.js");
const { isUnknown } = require("../../../unknown/value.js");
const { isObject, peek } = require("../../../unknown/objects.js");
const { doubtSoon, mayPrint } = require("../outside.js");
const { withoutHandlers } = require("../unseen.js");
const { root } = require("./component.js");
const { BLANK, evaluate, namedIn } = require("./expressions.js");
const mounted = require("./mounted.js");
const reactions = require("./reactions.js");

/** With these, a script can see all that is rendered. */
const LOOKING = /\b(document|directives)\b|Observer\b/;
/** With these, it can come to see when. */
const OBSERVING = /\bwatch\w*\(/;
/** Refs, listeners that are not the user's, and directives of the project's. */
const ACTING = /\s(:?ref=|@|v-on|v-bind=|v-(?!(if|else|for|bind|slot|show|text|html|cloak|pre)\b))/;

/** The component that is being rendered. */
let rendered = root;
const parts = {
  isSure: true,
  /** Whether rendering can do nothing but put handlers in place. Then no expression is evaluated. */
  isInert: false,
  /** Whether the script may look for any element. Otherwise only those with a ref or a handler are made. */
  isPageSeen: false,
  begin,
  maybe,
  /** @param {{ content: string } | undefined} expression @param {import("./expressions.js").Locals} locals @returns {any} */
  valueOf: (expression, locals) => (expression && !parts.isInert ? evaluate(expression.content, locals, maybe) : BLANK),
};

/** @param {any} binding */
function holdsObject(binding) {
  const value = !isUnknown(binding) && mounted.Vue.isRef(binding) ? peek(binding, "_rawValue") : binding;
  return isObject(value) && !isUnknown(value);
}

function isInert() {
  const [{ script, template, options }, { Vue }] = [root, mounted];
  if (parts.isPageSeen || mounted.provided.length > 0 || OBSERVING.test(script) || reactions.isFlushObserved())
    return false;
  if (mounted.hasChildThatReachesOut()) return false;
  const rest = withoutHandlers(template);
  const tags = rest.match(/(?<=<)[a-z]+-[\w-]+/g) ?? [];
  const named = namedIn(rest + tags.map((tag) => ` ${Vue.capitalize(Vue.camelize(tag))}`).join(""));
  const givesAway = /<([A-Z]|[a-z]+-)/.test(rest) && named.some(holdsObject);
  return !ACTING.test(rest) && !givesAway && !mayPrint([...named, options.components], options.methods);
}

/** A render begins. @param {import("./component.js").Component} component */
function begin(component) {
  rendered = component;
  component.trackers.splice(0).forEach((tracker) => mounted.Vue.stop(tracker));
  if (component.instance.isMounted) return;
  parts.isPageSeen ||= LOOKING.test(component.script);
  parts.isInert = component === root && isInert();
}

/** @param {import("./component.js").Component} component */
function renderAgain(component) {
  if (reactions.isRenderObserved()) doubtSoon("which parts of the template are shown");
  component.self.$forceUpdate();
}

/** Renders a part that may be absent, or there many times. @template T @param {() => T} part @returns {T} */
function maybe(part) {
  if (!parts.isSure || parts.isInert) return part();
  const logs = host.countLogs();
  /** @type {any} */
  let result;
  parts.isSure = false;
  try {
    const scheduler = renderAgain.bind(undefined, rendered);
    rendered.trackers.push(mounted.Vue.effect(() => void (result ??= part() ?? null), { scheduler }));
  } finally {
    parts.isSure = true;
  }
  if (host.countLogs() > logs) host.noteGapAfter(logs, "which parts of the template are shown", 0);
  return result;
}

module.exports = parts;
