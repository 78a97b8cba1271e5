// When the host's callbacks fall due, and which part of Node's loop a job belongs to.

/** Node rounds a zero delay up to this, so such a timer counts as due at once. */
const SHORTEST_DELAY = 1000;
/** Merely reading the clock moves it a little. Less than this gets no step. */
const SHORTEST_WAIT = 1000;

/** @param {Card} card */
function isTimer({ callback }) {
  return callback !== null && callback.delay !== null;
}

/** The pending timers whose time has come. @param {Stage} stage */
function dueTimers(stage) {
  const now = stage.time ?? 0;
  return stage.cardsIn("pending").filter((card) => isTimer(card) && (card.callback?.due ?? Infinity) <= now);
}

/** I/O, events and idle callbacks stay with the host until they run. @param {Callback} callback @param {number} now */
function isDueAtOnce({ api, delay, due }, now) {
  if (delay !== null) return delay <= SHORTEST_DELAY;
  if (/Idle|Observer|EventListener/.test(api) || isPageEvent(api)) return false;
  return /setImmediate|postMessage/.test(api) || (due !== null && due <= now);
}

/** The label to light while a job runs. @param {PageData} data @param {Episode} episode */
function phaseOf(data, { id, job, card, isDirect }) {
  if (id === 0) return data.entry === null ? "script" : null;
  if (isDirect) return isSecondStart(card.callback) ? null : job.phase;
  return job.queue === "nextTick" ? "ticks" : job.queue === "microtask" ? "microtasks" : job.phase;
}
