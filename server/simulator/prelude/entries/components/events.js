// A handler of a mounted component, as an entry: one real event at its element.

const host = require("../../host.js");
const run = require("../../language/run.js");
const { isUnknown } = require("../../unknown/value.js");
const { kindOf, summaryOf } = require("../../unknown/functions.js");
const { doubt } = require("../../unknown/questions.js");
const { Reach } = require("../../unknown/reach.js");
const { neighborsOf } = require("../events/kinds.js");

/** @typedef {{ handlers: unknown[], running: unknown[], begin: (hasChangedBytes: boolean) => void, send: () => void }} Entry */
/**
 * @typedef {object} Handler
 * @property {any} element
 * @property {string} type
 * @property {any[]} code The functions that it names.
 * @property {unknown} [owner] Their `this`.
 * @property {string} [text] Its source in a template.
 */

/** How many of the elements whose events lead to one function are tried. */
const MOST_AIMS = 4;

/** The site of a function of the open file, or 0. @param {unknown} value @param {unknown} [owner] */
const siteOf = (value, owner) =>
  typeof value === "function" && !isUnknown(value) && kindOf(value) === "own" ? (summaryOf(value, owner)?.[1] ?? 0) : 0;

/** @param {Handler[]} handlers @param {unknown[]} [more] @param {number} [entry] A function that is not to be listed, unless code calls it. */
const reachOf = (handlers, more = [], entry = -1) =>
  new Reach((it) => {
    for (const { code, owner } of handlers) {
      for (const value of code) {
        const summary = siteOf(value, owner) === entry && summaryOf(value, owner);
        if (summary) it.addSummary(summary);
        else it.add(value, false, owner);
      }
    }
    it.addAll(more, false);
  });

/** The handlers that can run a function. @param {Handler[]} handlers @param {number} site */
const handlersOf = (handlers, site) => handlers.filter((handler) => reachOf([handler]).sites.has(site));

/** @param {import("../../unknown/reach.js").Found} reach @param {boolean} hasChangedBytes */
function noteReach(reach, hasChangedBytes) {
  if (hasChangedBytes && reach.usesBytes) doubt("model", "the bytes that an earlier call may have changed");
  const isWhole =
    !reach.isUnbounded &&
    !(run.hasUnseenListeners && reach.usesPlatform) &&
    reach.resolvers.length + reach.rejecters.length === 0;
  host.noteReach([...reach.sites], isWhole);
}

/**
 * @param {number} site
 * @param {Handler[]} found Those that lead to it.
 * @param {Handler[]} all In the order of the document.
 * @param {unknown[]} reactions What the framework may run in answer.
 * @returns {Entry | undefined}
 */
function eventEntry(site, found, all, reactions) {
  if (found.length === 0) return undefined;
  const { type } = found[0];
  const aims = found.filter((other) => other.type === type);
  let { element } = aims[aims.length > 1 ? host.pickInstance(Math.min(aims.length, MOST_AIMS), site) : 0];
  const alike = all.filter((other) => other.type === type);
  for (const other of alike) if (element.contains(other.element)) ({ element } = other);
  const path = alike.filter((other) => other.element.contains(element));
  const { before, after } = neighborsOf(type);
  const near = all.filter(
    (other) =>
      (before.has(other.type) || after.has(other.type)) &&
      (other.element.contains(element) || /^(blur|focusout)$/.test(other.type)) &&
      reachOf([other]).prints,
  );
  const earlier = near.find((other) => before.has(other.type));
  return {
    handlers: all.flatMap(({ code }) => code),
    running: path.flatMap(({ code }) => code),
    begin(hasChangedBytes) {
      host.nameEntry(type);
      const runsOnce = handlersOf([...path, ...near], site).length === 1;
      noteReach(reachOf([...path, ...near], reactions, runsOnce ? site : -1), hasChangedBytes);
      if (aims.length > MOST_AIMS) doubt("untried", "");
      if (earlier) doubt("model", `the ${earlier.type} event that can come before it`);
    },
    send() {
      run.entry = -1;
      require("../events/send.js").sendEvent(element, type);
      if (near.length > 0) doubt("model", `the ${near[0].type} event that can follow it`);
    },
  };
}

module.exports = { eventEntry, handlersOf, noteReach, reachOf, siteOf };
