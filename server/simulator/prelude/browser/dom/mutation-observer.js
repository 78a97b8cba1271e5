// MutationObserver (B9).

const host = require("../../host.js");
const run = require("../../language/run.js");
const { attempt, microtask } = require("../../language/scheduling.js");
const { handOver, doubt, lap } = require("../../unknown/index.js");
const tree = require("./tree.js");

/** @typedef {import("./tree.js").Item} Item */
/** @typedef {import("./tree.js").Change} Change */
/**
 * @typedef {object} Watcher
 * @property {MutationObserver} observer
 * @property {Function} callback
 * @property {number} site Where it was made.
 * @property {Map<Item, any>} targets Each with its options.
 * @property {Array<[Item, any]>} removed Subtrees that stay watched until the next delivery.
 * @property {object[]} records
 * @property {boolean} [isDue] It has had a record since the last delivery began.
 */

/** In order of creation, which is the order that browsers call them in (C6). @type {Watcher[]} */
const watchers = [];
let isQueued = false;

function deliver() {
  isQueued = false;
  const due = watchers.filter(({ isDue }) => isDue);
  for (const watcher of due) watcher.isDue = false;
  for (const watcher of due) {
    const { observer, callback } = watcher;
    const records = watcher.records.splice(0);
    watcher.removed = [];
    if (records.length > 0 && run.settings.isProbing) lap(watcher.site);
    if (records.length > 0) attempt(() => callback.call(observer, records, observer));
  }
}

/** @param {Watcher} watcher */
function wake(watcher) {
  watcher.isDue = true;
  if (!isQueued) microtask("MutationObserver", deliver, watcher.callback);
  isQueued = true;
}

/** @param {any} options @param {Change} change */
function wants(options, { type, attributeName }) {
  return options[type] && (type !== "attributes" || (options.attributeFilter?.includes(attributeName) ?? true));
}

/** @param {Change} change @param {boolean} keepsOld */
function recordOf({ type, target, added = [], removed = [], previous, next, attributeName, oldValue }, keepsOld) {
  return {
    type,
    target: target.node,
    addedNodes: added.map(({ node }) => node),
    removedNodes: removed.map(({ node }) => node),
    previousSibling: previous?.node ?? null,
    nextSibling: next?.node ?? null,
    attributeName: attributeName ?? null,
    attributeNamespace: null,
    oldValue: keepsOld ? oldValue : null,
  };
}

/** Whether the change may lie under `root`, for all we know of the page. @param {Item} root @param {Item[]} line */
const mayContain = (root, line) =>
  (root.isForeign || root.isParsed) && line.some((item) => item.isForeign) && !line.includes(root);

/** Whether the changed node may be `root` itself. @param {Item} root @param {Item} target */
const mayBe = (root, target) => (root.isParsed && target.isForeign) || (target.isAbove && root.isOpen);

/** @param {Change} change */
function isUncertain({ target, type, added, oldValue, attributeName = "" }) {
  if (type === "childList") return target.isForeign && (added ?? []).length === 0;
  return type === "attributes" && run.isUnknown(oldValue) && target.attributes.get(attributeName) === null;
}

tree.watchers.push((change) => {
  const line = tree.lineage(change.target);
  for (const watcher of watchers) {
    const all = [...watcher.targets, ...watcher.removed];
    const covering = all.filter(([root, { subtree }]) => root === change.target || (subtree && line.includes(root)));
    for (const [, options] of covering) {
      for (const item of options.subtree ? (change.removed ?? []) : []) {
        watcher.removed.push([item, options]);
        wake(watcher);
      }
    }
    const matches = covering.filter(([, options]) => wants(options, change));
    const mayMatch = all.some(
      ([root, options]) =>
        wants(options, change) && (options.subtree ? mayContain(root, line) : mayBe(root, change.target)),
    );
    if (matches.length > 0 ? isUncertain(change) : mayMatch) doubt("model", change.target.name);
    if (matches.length === 0) continue;
    const keepsOld = change.type === "attributes" ? "attributeOldValue" : "characterDataOldValue";
    watcher.records.push(
      recordOf(change, change.type !== "childList" && matches.some(([, options]) => options[keepsOld])),
    );
    wake(watcher);
  }
});

class MutationObserver {
  /** @type {Watcher} */
  #watcher;

  /** @param {Function} callback */
  constructor(callback) {
    if (typeof callback !== "function") throw new TypeError("The callback is not a function.");
    const site = run.cursor[0];
    watchers.push((this.#watcher = { observer: this, callback, site, targets: new Map(), removed: [], records: [] }));
  }

  /** @param {unknown} target @param {any} [init] */
  observe(target, init = {}) {
    const item = tree.itemOf(target);
    const options = { ...init };
    options.attributes ??= init.attributeOldValue !== undefined || init.attributeFilter !== undefined;
    options.characterData ??= init.characterDataOldValue !== undefined;
    if (!options.childList && !options.attributes && !options.characterData) {
      throw new TypeError("The options must set 'attributes', 'characterData' or 'childList' to true.");
    }
    if (run.settings.isProbing) require("./probe.js").watch(item, options);
    // What the program does to a node through an unknown value is out of our sight.
    if (run.isUnknown(target) && !require("./page-elements.js").isTracked(item)) {
      handOver(item.name, [this.#watcher.callback]);
    }
    run.observers.add(this.#watcher.callback);
    run.triggers.set(this, () => [this.#watcher.callback]);
    if (item.isOpen || item.isParsed) host.leaveOpen();
    this.#watcher.targets.set(item, options);
  }

  disconnect() {
    Object.assign(this.#watcher, { targets: new Map(), removed: [], records: [] });
  }

  takeRecords() {
    return this.#watcher.records.splice(0);
  }
}

tree.unseen.push((item, name) => {
  const line = tree.lineage(item);
  for (const { targets, callback } of watchers) {
    const isWatched = [...targets].some(([root, { subtree }]) => root === item || (subtree && line.includes(root)));
    if (isWatched) handOver(name, [callback]);
  }
});

module.exports = { MutationObserver };

if (run.settings.isProbing) require("./probe.js");
