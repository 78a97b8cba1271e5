// Whether a log can depend on a component being rendered again. If not, its updates are skipped: each would cost
// a render, and a choice of whether the state has changed.

const host = require("../../../host.js");
const run = require("../../../language/run.js");
const { Reach } = require("../../../unknown/reach.js");
const { isUsedOnlyAs } = require("../earlier.js");
const { reachOf, siteOf } = require("../events.js");
const { mayPrint, wordsOf } = require("../outside.js");
const classes = require("./classes.js");
const mounted = require("./mounted.js");

/** With these, code can see what is rendered. */
const LOOKING = /\b(document|window|ref|\w*Ref|flushSync)\b/;
/** These print, or hide the name of a function that may. */
const ACTING = /\b(console|useCallback)\b/;

/** Whether a component can render another that prints. @param {Function} Type */
function hasLoudChild(Type) {
  const { keptValues } = new Reach((it) => it.add(Type, false));
  const isTag = (/** @type {any} */ value) =>
    !run.isUnknown(value) && (host.isComponent(siteOf(value)) || classes.isClass(value) || !!value.$$typeof);
  return mayPrint(keptValues.filter((value) => value !== Type && isTag(value)));
}

/**
 * The summary of a function covers those inside it, so what is left without them is judged by its text.
 * @param {Function} Type
 * @param {import("../events.js").Handler[]} handlers
 */
function isRenderQuiet(Type, handlers) {
  const text = host.siteText(siteOf(Type)) ?? "";
  if (mounted.hasRepeatingEffects || LOOKING.test(text)) return false;
  const inner = reachOf(handlers, mounted.mountEffects);
  const texts = [...inner.sites].map((site) => host.siteText(site) ?? "").sort((a, b) => b.length - a.length);
  const rest = texts.reduce((left, part) => left.replace(part, ""), text.slice(text.indexOf("(")));
  if (ACTING.test(rest)) return false;
  const named = [
    ...new Reach((it) => it.add(Type, false)).names,
    ...inner.names,
    ...handlers.flatMap(({ code }) => code.map((value) => [value, run.isUnknown(value) ? "" : value.name])),
  ];
  const isInRest = (/** @type {string} */ name) =>
    wordsOf(rest).includes(name) && !isUsedOnlyAs(name, rest, ["const @ =", "@=\\{", "on\\w+=\\{@\\}"]);
  return !mayPrint(named.filter(([, name]) => isInRest(name.split(".")[0])).map(([value]) => value));
}

module.exports = { hasLoudChild, isRenderQuiet };
