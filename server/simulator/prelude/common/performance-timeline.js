// Marks, measures and `PerformanceObserver`. Entries that the runtime makes by itself are unknown.

const host = require("../host.js");
const run = require("../language/run.js");
const { elapsed } = require("./clock.js");
const differences = require("./differences.js");
const { register, runNow, task } = require("../language/scheduling.js");
const { findUnknown, leaveUnknown } = require("./partial.js");
const { unknownData } = require("../unknown/index.js");

/** The runtime has marks of its own, such as `navigationStart`. */
const RUNTIME_MARK =
  /^(navigation|fetch|dom|load|request|response|node|loop|bootstrap)\w*(Start|End|Complete|Interactive|Loading)$/;

/** @param {unknown} type */
const isModelled = (type) => type === "mark" || type === "measure";

class PerformanceEntry {
  /**
   * @param {string} name
   * @param {string} entryType
   * @param {number} startTime
   * @param {number} duration
   * @param {unknown} detail
   */
  constructor(name, entryType, startTime, duration, detail = null) {
    this.name = run.isUnknown(name) ? name : `${name}`;
    this.entryType = entryType;
    this.startTime = startTime;
    this.duration = duration;
    this.detail = detail;
  }

  toJSON() {
    return { ...this };
  }
}

class PerformanceMark extends PerformanceEntry {
  /** @param {string} name @param {{ startTime?: number, detail?: unknown }} [options] */
  constructor(name, options) {
    super(name, "mark", options?.startTime ?? elapsed(), 0, options?.detail);
  }
}

class PerformanceMeasure extends PerformanceEntry {}

/** @type {PerformanceEntry[]} */
let timeline = [];

/** @param {PerformanceEntry[]} entries @param {unknown} [type] @param {unknown} [name] @returns {PerformanceEntry[]} */
function select(entries, type, name) {
  const source = findUnknown([type, name, ...(name === undefined ? [] : entries.map((entry) => entry.name))]);
  if (source) return unknownData(source, { exists: true });
  const matching = entries.filter(
    (entry) => (type ?? entry.entryType) === entry.entryType && (name ?? entry.name) === entry.name,
  );
  return matching.sort((left, right) => left.startTime - right.startTime);
}

/** @param {() => PerformanceEntry[]} entries */
const listOf = (entries) => ({
  getEntries: () => select(entries()),
  getEntriesByType: (/** @type {string} */ type) => select(entries(), type),
  getEntriesByName: (/** @type {string} */ name, /** @type {string} */ type) => select(entries(), type, name),
});

/** @typedef {{ callback: Function, types: Set<unknown>, records: PerformanceEntry[] }} Observation */
/** @type {Map<PerformanceObserver, Observation>} */
const observations = new Map();
let isDeliveryQueued = false;

/** @param {Observation} observation @param {PerformanceEntry[]} entries */
function offer({ callback, records }, entries) {
  records.push(...entries);
  if (isDeliveryQueued || records.length === 0) return;
  isDeliveryQueued = true;
  const deliver = () => {
    isDeliveryQueued = false;
    for (const [observer, observation] of observations) {
      const taken = observer.takeRecords();
      const call = () =>
        observation.callback.call(
          observer,
          listOf(() => taken),
          observer,
        );
      if (taken.length === 0) continue;
      if (!differences.runsMicrotasksBetweenCallbacks) call();
      else runNow("task", register("PerformanceObserver", "task", observation.callback), call);
    }
  };
  task("PerformanceObserver", differences.performanceObserverSource, deliver, { handler: callback, delay: 0 });
}

class PerformanceObserver {
  #callback;

  /** @param {Function} callback */
  constructor(callback) {
    if (typeof callback !== "function") throw new TypeError('The "callback" argument must be of type function');
    this.#callback = callback;
  }

  /** @param {{ type?: string, entryTypes?: string[], buffered?: boolean }} options */
  observe({ type, entryTypes, buffered }) {
    const types = entryTypes ?? [type];
    const observation = observations.get(this) ?? { callback: this.#callback, types: new Set(), records: [] };
    observations.set(this, observation);
    observation.types = new Set(entryTypes ?? [...observation.types, type]);
    if (!types.every(isModelled)) {
      host.leaveOpen();
      require("../unknown/index.js").handOver("PerformanceObserver", [this.#callback], "listener");
    }
    if (buffered && isModelled(type)) offer(observation, select(timeline, type));
  }

  disconnect() {
    observations.delete(this);
  }

  takeRecords() {
    return observations.get(this)?.records.splice(0) ?? [];
  }
}
leaveUnknown(PerformanceObserver, "PerformanceObserver", "supportedEntryTypes");

/** @param {PerformanceEntry} entry */
function record(entry) {
  timeline.push(entry);
  for (const observation of observations.values())
    if (observation.types.has(entry.entryType)) offer(observation, [entry]);
  return entry;
}

/** @param {any} mark A mark's name, or a time. @returns {any} */
function timeOf(mark) {
  if (typeof mark !== "string") return mark;
  const found = timeline.findLast((entry) => entry.entryType === "mark" && entry.name === mark);
  if (found) return found.startTime;
  const mayExist = RUNTIME_MARK.test(mark);
  if (mayExist || findUnknown(timeline.map((entry) => entry.name))) return unknownData(`the time of ${mark}`);
  throw new DOMException(`The "${mark}" performance mark has not been set`, "SyntaxError");
}

/** @param {string} name @param {any} [startOrOptions] @param {unknown} [endMark] */
function measure(name, startOrOptions, endMark) {
  const options =
    typeof startOrOptions === "object" ? { end: endMark, ...startOrOptions } : { start: startOrOptions, end: endMark };
  const { duration, detail } = options,
    start = timeOf(options.start),
    givenEnd = timeOf(options.end);
  const source = findUnknown([start, givenEnd, duration]);
  if (source) return record(new PerformanceMeasure(name, "measure", unknownData(source), unknownData(source), detail));
  const end = givenEnd ?? (start !== undefined && duration !== undefined ? start + duration : elapsed());
  const startTime = start ?? (duration === undefined ? 0 : end - duration);
  return record(new PerformanceMeasure(name, "measure", startTime, end - startTime, detail));
}

/** @param {string} type */
const clear = (type) => (/** @type {string | undefined} */ name) => {
  timeline = timeline.filter((entry) => entry.entryType !== type || (name ?? entry.name) !== entry.name);
};

const own = listOf(() => timeline);
const foreignEntries = () => unknownData("performance entries", { exists: true });

module.exports = {
  PerformanceEntry,
  PerformanceMark,
  PerformanceMeasure,
  PerformanceObserver,
  /** @param {string} name @param {object} [options] */
  mark: (name, options) => record(new PerformanceMark(name, options)),
  measure,
  clearMarks: clear("mark"),
  clearMeasures: clear("measure"),
  getEntries: differences.hasOwnPerformanceEntries ? foreignEntries : own.getEntries,
  /** @param {string} type */
  getEntriesByType: (type) => (isModelled(type) ? own.getEntriesByType(type) : foreignEntries()),
  /** @param {string} name @param {string} type */
  getEntriesByName(name, type) {
    const isForeign = typeof name === "string" && /^first-|:\/\//.test(name);
    return isForeign ? foreignEntries() : own.getEntriesByName(name, type);
  },
};
