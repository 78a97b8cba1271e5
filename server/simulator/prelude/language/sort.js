// Calls a sort's comparator as V8 does, since it may print, or be inconsistent.

const host = require("../host.js");
const run = require("./run.js");

const { apply } = Reflect;
const { isArray } = Array;

/** From this length on, V8 merges runs, which is not modelled. */
const MERGED_LENGTH = 64;

/** @typedef {(left: unknown, right: unknown) => number} Comparator */

/**
 * Puts the leading run in ascending order, and returns its length.
 * @param {unknown[]} items
 * @param {Comparator} compare
 */
function takeRun(items, compare) {
  const isDescending = +compare(items[1], items[0]) < 0;
  let end = 2;
  while (end < items.length && +compare(items[end], items[end - 1]) < 0 === isDescending) end++;
  if (isDescending) items.splice(0, end, ...items.slice(0, end).reverse());
  return end;
}

/** @param {unknown[]} items @param {Comparator} compare */
function insertionSort(items, compare) {
  for (
    let next = items.length < run.runtime.shortestScannedSort ? 1 : takeRun(items, compare);
    next < items.length;
    next++
  ) {
    const item = items[next];
    let low = 0;
    for (let high = next; low < high;) {
      const middle = (low + high) >> 1;
      if (+compare(item, items[middle]) < 0) high = middle;
      else low = middle + 1;
    }
    items.copyWithin(low + 1, low, next)[low] = item;
  }
}

/** @param {Function} native `sort` or `toSorted`. @param {unknown} list @param {Comparator} compare */
function sort(native, list, compare) {
  const [site] = run.cursor;
  const logs = host.countLogs();
  const isFollowed = isArray(list) && list.length < MERGED_LENGTH && !list.includes(undefined);
  const sorted = isFollowed ? sortAsV8(native, list, compare) : apply(native, list, [compare]);
  // The engine, and an older V8, compare other pairs, which shows only if the comparator prints.
  const mayDiffer = !isFollowed || (!run.runtime.isBundled && (run.settings.oldestNode ?? 26) < 26);
  if (mayDiffer && host.countLogs() > logs) host.noteGapAfter(logs, "the comparisons that a sort makes", site);
  return sorted;
}

/** @param {Function} native @param {unknown[]} list @param {Comparator} compare */
function sortAsV8(native, list, compare) {
  const items = [];
  for (let index = 0; index < list.length; index++) items[index] = list[index];
  insertionSort(items, compare);
  if (native.name === "toSorted") return items;
  if (items.length > 1) Object.assign(list, items);
  return list;
}

module.exports = { sort };
