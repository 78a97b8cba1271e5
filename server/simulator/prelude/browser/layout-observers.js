// ResizeObserver and IntersectionObserver (B10, B12). There is no layout here. Each reports a target
// when it is first observed, and when its inline size changes; any other change that might do so costs certainty.

const host = require("../host.js");
const run = require("../language/run.js");
const { register, runNow, task } = require("../language/scheduling.js");
const tree = require("./dom/tree.js");
const { declarationsOf } = require("./dom/attributes.js");
const { requestLayout } = require("./frames.js");
const { handOver, unknownData } = require("../unknown/index.js");

/** @typedef {import("./dom/tree.js").Item} Item */
/**
 * @typedef {object} Watcher
 * @property {"ResizeObserver" | "IntersectionObserver"} api
 * @property {object} observer
 * @property {Function} callback
 * @property {number} site
 * @property {Map<Item, string | undefined>} targets Each with the box that was last reported.
 */

const PAINT_ONLY = /^(color|background|opacity|outline|cursor|z-index|box-shadow|border-(color|radius)|visibility)/;
/** Chromium notifies IntersectionObservers in no fixed order, so each needs a source of its own. */
const SOURCES = /** @type {const} */ (["intersection", "dom"]);

/** @type {Watcher[]} */
const watchers = [];
/** Whether the page has changed in a way that may move or resize anything. */
let hasShifted = false;
let isResizing = false;

/** @param {Item} item */
function isShown(item) {
  const isHidden = (/** @type {Item} */ each) =>
    each.attributes.has("hidden") || declarationsOf(each).get("display") === "none";
  return tree.isConnected(item) && !tree.lineage(item).some(isHidden);
}

/** @param {Item} item @param {string} side */
function pixels(item, side) {
  const value = isShown(item) ? declarationsOf(item).get(side) : "0px";
  return typeof value === "string" && /^[\d.]+(px)?$/.test(value) ? parseFloat(value) : undefined;
}

/** @param {Item} item */
const boxOf = (item) => `${pixels(item, "width") ?? "auto"} ${pixels(item, "height") ?? "auto"}`;

/**
 * Gives `known` each of `names` that it has no value for, as an unknown value made when first read.
 * @param {string} label
 * @param {Record<string, unknown>} known
 * @param {string} names
 */
function withLayout(label, known, names) {
  for (const name of names.split(" ").filter((each) => known[each] === undefined)) {
    /** @type {unknown} */
    let value;
    Object.defineProperty(known, name, {
      get: () => (value ??= unknownData(`${label}.${name}`, { isLikelyTruthy: true })),
    });
  }
  return known;
}

/** @param {Item} item */
function resizeEntry(item) {
  const [width, height] = [pixels(item, "width"), pixels(item, "height")];
  const known = {
    target: item.node,
    contentRect: withLayout("contentRect", { width, height }, "width height x y top right bottom left"),
    contentBoxSize: [withLayout("contentBoxSize", { inlineSize: width, blockSize: height }, "inlineSize blockSize")],
  };
  return withLayout("entry", known, "borderBoxSize devicePixelContentBoxSize");
}

/** @param {Item} item */
function intersectionEntry(item) {
  const known = { target: item.node, ...(isShown(item) ? {} : { isIntersecting: false, intersectionRatio: 0 }) };
  const names = "isIntersecting intersectionRatio boundingClientRect intersectionRect rootBounds time";
  return withLayout("entry", known, names);
}

/** @param {Watcher} watcher @param {"render" | "task"} queue @param {object[]} entries */
function notify({ api, observer, callback, site }, queue, entries) {
  run.cursor[0] = site;
  runNow(queue, register(api, queue, callback), () => callback.call(observer, entries, observer));
}

/** @param {Watcher} watcher @param {string} what */
function doubt({ api, callback, site }, what) {
  run.cursor[0] = site;
  handOver(`${what}, which ${api} watches`, [callback], api === "ResizeObserver" ? "callback" : "listener");
}

/** @param {Watcher} watcher */
const resized = ({ targets }) => [...targets.keys()].filter((item) => targets.get(item) !== boxOf(item));

/** Each pass reports only targets deeper than the last did. The rest wait for the next frame. */
function reportSizes() {
  const all = watchers.filter(({ api }) => api === "ResizeObserver");
  const depthOf = (/** @type {Item} */ item) => tree.lineage(item).length;
  for (let depth = 0; depth < Infinity;) {
    for (const watcher of hasShifted ? all : []) {
      const isOpen = (/** @type {[Item, unknown]} */ [item, box]) =>
        box === boxOf(item) && boxOf(item).includes("auto");
      if ([...watcher.targets].some(isOpen)) doubt(watcher, "the layout");
    }
    const batches = all.map((watcher) => resized(watcher).filter((item) => depthOf(item) > depth));
    depth = Math.min(...batches.flat().map(depthOf));
    hasShifted = false;
    all.forEach((watcher, index) => {
      const items = batches[index].filter((item) => watcher.targets.has(item));
      for (const item of items) watcher.targets.set(item, boxOf(item));
      if (items.length > 0) notify(watcher, "render", items.map(resizeEntry));
    });
  }
  if (!all.some((watcher) => resized(watcher).length > 0)) return;
  requestLayout("ResizeObserver", layOut);
  require("./error-events.js").emitError("ResizeObserver loop completed with undelivered notifications.", null);
}

/** @param {boolean} hasMoved */
function reportIntersections(hasMoved) {
  let queued = 0;
  for (const watcher of watchers.filter(({ api }) => api === "IntersectionObserver")) {
    const { api, targets, callback, site } = watcher;
    const fresh = [...targets.keys()].filter((item) => targets.get(item) === undefined);
    if (hasMoved && fresh.length < targets.size) doubt(watcher, "the layout");
    if (fresh.length === 0) continue;
    const entries = fresh.map(intersectionEntry);
    for (const item of fresh) targets.set(item, "");
    const deliver = () => {
      const left = entries.filter((_, index) => targets.has(fresh[index]));
      if (left.length > 0) callback.call(watcher.observer, left, watcher.observer);
    };
    task(api, SOURCES[queued++] ?? "io", deliver, { handler: callback, site, delay: 0 });
  }
}

let changes = 0;
let changesSeen = 0;

function layOut() {
  isResizing = true;
  reportSizes();
  isResizing = false;
  reportIntersections(changes > changesSeen);
  changesSeen = changes;
}

/** @param {Watcher["api"]} api */
const invalidate = (api) => void (isResizing || requestLayout(api, layOut));

tree.watchers.push(({ target, attributeName, property }) => {
  const watcher = watchers.find(({ targets }) => targets.size > 0);
  const isHarmless = /^(data-|aria-|title$)/.test(attributeName ?? "") || PAINT_ONLY.test(property ?? "");
  if (!watcher || isHarmless || !tree.isConnected(target)) return;
  hasShifted = true;
  changes++;
  invalidate(watcher.api);
});

/** @param {Watcher["api"]} api */
const observerClass = (api) =>
  ({
    [api]: class {
      /** @type {Watcher} */
      #watcher;

      /** @param {Function} callback */
      constructor(callback) {
        if (typeof callback !== "function") throw new TypeError("The callback is not a function.");
        watchers.push((this.#watcher = { api, observer: this, callback, site: run.cursor[0], targets: new Map() }));
      }

      /** @param {unknown} target */
      observe(target) {
        const item = tree.itemOf(target);
        host.leaveOpen();
        if (this.#watcher.targets.has(item)) return;
        this.#watcher.targets.set(item, undefined);
        this.#watcher.site = run.cursor[0];
        invalidate(api);
      }

      /** @param {unknown} target */
      unobserve(target) {
        this.#watcher.targets.delete(tree.itemOf(target));
      }

      disconnect() {
        this.#watcher.targets.clear();
      }

      takeRecords() {
        return [];
      }
    },
  })[api];

module.exports = {
  IntersectionObserver: observerClass("IntersectionObserver"),
  ResizeObserver: observerClass("ResizeObserver"),
};
