// What earlier events, and the page's other scripts, may have done before an entry.

const host = require("../../host.js");
const run = require("../../language/run.js");
const { isObject, peek } = require("../../unknown/objects.js");
const { GLOBALS } = require("../../unknown/out-of-sight.js");
const { LISTENERS, Reach } = require("../../unknown/reach.js");

/** @typedef {(roots: unknown[], isShared: boolean) => void} Forget */

const STAGES = ["readystatechange", "DOMContentLoaded", "load", "pageshow"];

/** The properties that the project's code behind some values names. `*` stands for any. @param {unknown[]} roots */
function membersOf(roots) {
  const { members, runsPackage, isCutShort } = new Reach((it) => it.addAll(roots, false));
  return { names: new Set(members.join(" ").split(" ")), isWhole: !runsPackage && !isCutShort };
}

/** Makes stale what the code that `roots` lead to could have done to nodes. @param {Forget} forget @param {unknown[]} roots */
function forgetNodes(forget, roots) {
  const { names, isWhole } = membersOf(roots);
  const stale = require("../../browser/dom/stale.js");
  stale.noteChange(isWhole ? names : undefined);
  const stored = require("../../browser/dom/node.js").stored.splice(0);
  const changed = stored.filter(([, key]) => stale.mayHaveChanged(key, 0));
  forget(changed.map(([node, key]) => peek(node, key)).filter(isObject), true);
  for (const [node, key] of changed) if (!isObject(peek(node, key))) delete node[key];
}

/** @param {Forget} forget @param {unknown[]} lasting The open file's functions that can run at any time. */
function forgetPage(forget, lasting) {
  run.mayHearUnseen = (type) => require("../events/doubts.js").mayHearUnseen(type, lasting);
  if (!Reflect.get(run.runtime, "page").elementNamed) return;
  const { listenersOf, unlisten } = require("../../common/event-target.js");
  const { progress } = require("./index.js");
  const { document } = require("../../browser/dom/document.js");
  for (const target of progress.isLoading ? [] : [globalThis, document]) {
    for (const type of STAGES) for (const spent of listenersOf(target, type)) unlisten(target, type, spent);
  }
  const hasOthers = require("./scripts.js").hasRunOthers();
  // Another script's timers and requests cannot be listed, so all that it could reach goes.
  const hasTasks = run.turns > progress.turns || host.isAnyWaiting();
  const others = hasOthers && hasTasks ? [LISTENERS, GLOBALS] : [LISTENERS];
  forgetNodes(forget, [...others, ...lasting]);
  forget(others, false);
}

module.exports = { forgetNodes, forgetPage, membersOf };
