// MutationObserver (B9).

const run = require("../../run.js");
const { attempt, microtask } = require("../../scheduling.js");
const { steer } = require("../unknowns.js");
const tree = require("./tree.js");

/** @typedef {import("./tree.js").Item} Item */
/** @typedef {import("./tree.js").Change} Change */
/**
 * @typedef {object} Watcher
 * @property {MutationObserver} observer
 * @property {Function} callback
 * @property {Map<Item, any>} targets Each with its options.
 * @property {Array<[Item, any]>} removed Subtrees that stay watched until the next delivery.
 * @property {object[]} records
 */

/** In order of creation, which is the order that browsers call them in (C6). @type {Watcher[]} */
const watchers = [];
let isQueued = false;

function deliver() {
  isQueued = false;
  for (const watcher of watchers.filter(({ records, removed }) => records.length + removed.length > 0)) {
    const { observer, callback } = watcher;
    const records = watcher.records.splice(0);
    watcher.removed = [];
    if (records.length > 0) attempt(() => callback.call(observer, records, observer));
  }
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
const mayContain = (root, line) => root.isForeign && line.some((item) => item.isForeign) && !line.includes(root);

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
      for (const item of options.subtree ? (change.removed ?? []) : []) watcher.removed.push([item, options]);
    }
    const matches = covering.filter(([, options]) => wants(options, change));
    const mayMatch = all.some(([root, options]) => options.subtree && wants(options, change) && mayContain(root, line));
    if (matches.length > 0 ? isUncertain(change) : mayMatch) steer("model", change.target.name);
    if (matches.length === 0) continue;
    const keepsOld = change.type === "attributes" ? "attributeOldValue" : "characterDataOldValue";
    watcher.records.push(recordOf(change, change.type !== "childList" && matches.some(([, options]) => options[keepsOld])));
    if (!isQueued) microtask("MutationObserver", deliver, watcher.callback);
    isQueued = true;
  }
});

class MutationObserver {
  /** @type {Watcher} */
  #watcher;

  /** @param {Function} callback */
  constructor(callback) {
    if (typeof callback !== "function") throw new TypeError("Failed to construct 'MutationObserver': parameter 1 is not a function.");
    watchers.push((this.#watcher = { observer: this, callback, targets: new Map(), removed: [], records: [] }));
  }

  /** @param {unknown} target @param {any} [init] */
  observe(target, init = {}) {
    const item = tree.itemOf(target);
    const options = { ...init };
    options.attributes ??= init.attributeOldValue !== undefined || init.attributeFilter !== undefined;
    options.characterData ??= init.characterDataOldValue !== undefined;
    if (!options.childList && !options.attributes && !options.characterData) {
      throw new TypeError("The options object must set at least one of 'attributes', 'characterData', or 'childList' to true.");
    }
    // What the program does to a node through an unknown value is out of our sight.
    if (run.isUnknown(target) && !require("./page-elements.js").isTracked(item)) {
      require("../unknowns.js").handOver(item.name, [this.#watcher.callback]);
    }
    if (item.isOpen) require("../../host.js").leaveOpen();
    this.#watcher.targets.set(item, options);
  }

  disconnect() {
    Object.assign(this.#watcher, { targets: new Map(), removed: [], records: [] });
  }

  takeRecords() {
    return this.#watcher.records.splice(0);
  }
}

/** Called when the program reaches for something unmodelled that may change `item`. @param {Item} item @param {string} name */
function noteUnseenChange(item, name) {
  const line = tree.lineage(item);
  for (const { targets, callback } of watchers) {
    const isWatched = [...targets].some(([root, { subtree }]) => root === item || (subtree && line.includes(root)));
    if (isWatched) require("../unknowns.js").handOver(name, [callback]);
  }
}
tree.unseen.push(noteUnseenChange);

module.exports = { MutationObserver };
