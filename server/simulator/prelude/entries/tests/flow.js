// How a runner's model waits. Each is a generator that yields what the real one waits for: a number of
// rounds of microtasks, or a `Wait`.

const host = require("../../host.js");
const run = require("../../language/run.js");
const { cancel, enqueue, task } = require("../../language/scheduling.js");

/** @typedef {(resume: (result?: any) => void) => void} Wait */
/** @template [Result=void] @typedef {Generator<number | Wait, Result, any>} Flow */

/** Stands for no callback, and so for an empty async context. */
const NO_TICKET = -1;

/** The runner's own microtasks: those that are hidden, which the host does not count, and the others. */
let [hiddenJobs, shownJobs] = [0, 0];

/** Says that the running microtask is the runner's. */
const noteOwnJob = () => void shownJobs++;

/**
 * Lets so many rounds pass. With nothing else in the queue, the rest are left out. A runner's version and setup
 * change the number, so while the program is busy it is a race: from a third fewer to twice as many.
 * @param {number} count
 * @param {() => void} resume
 */
function afterRounds(count, resume) {
  const fewest = count - Math.floor(count / 3);
  let [passed, last] = [0, count];
  // The job that is running is counted when it ends.
  let [counted, hidden, shown] = [host.countJobs() + 1, hiddenJobs, shownJobs];
  const round = () => {
    const others = host.countJobs() - counted;
    const isAlone = ++passed > 1 && others === 0 && hiddenJobs === hidden;
    const isOpen = others > shownJobs - shown && fewest < count && (passed === fewest || passed === count);
    if (isOpen && host.takesOtherWay("testRunner")) last = passed === fewest ? fewest : 2 * count;
    if (passed < last && !isAlone) {
      [counted, hidden, shown] = [host.countJobs(), ++hiddenJobs, shownJobs];
      host.hideJob(0);
      return enqueue(round);
    }
    noteOwnJob();
    run.beforeCallback?.(NO_TICKET);
    resume();
  };
  enqueue(round);
}

/**
 * Runs a flow. Rounds add up, and pass just before its next wait or its end.
 * @template Result
 * @param {Flow<Result>} flow
 * @param {(result: Result) => void} [done]
 */
function drive(flow, done) {
  /** @param {unknown} [result] */
  function resume(result) {
    let rounds = 0;
    let step = flow.next(result);
    for (; !step.done && typeof step.value === "number"; step = flow.next()) rounds += step.value;
    const { done: isDone, value } = step;
    const proceed = () => (isDone ? done?.(value) : /** @type {Wait} */ (value)(resume));
    if (rounds > 0) afterRounds(rounds, proceed);
    else proceed();
  }
  resume();
}

/** Lets the rounds so far pass, before something that the program could notice. @type {Wait} */
const catchUp = (resume) => resume();

/** Something that happens once, and can be waited for. */
class Once {
  /** @type {Array<(result: any) => void> | undefined} */ #waiting = [];
  /** @type {any} */ result;

  /** @param {unknown} [result] */
  fire = (result) => {
    const waiting = this.#waiting;
    if (!waiting) return;
    [this.#waiting, this.result] = [undefined, result];
    for (const resume of waiting) resume(result);
  };

  /** @type {Wait} */
  wait = (resume) => void (this.#waiting ? this.#waiting.push(resume) : resume(this.result));
}

/** Runs flows side by side, at most `limit` at once. @param {Flow<unknown>[]} flows @param {number} limit @returns {Wait} */
const together = (flows, limit) => (resume) => {
  const waiting = [...flows];
  let left = flows.length;
  const startNext = () => {
    const flow = waiting.shift();
    if (flow) drive(flow, () => (--left === 0 ? resume() : startNext()));
  };
  if (left === 0) resume();
  for (let started = 0; started < limit && waiting.length > 0; started++) startNext();
};

/** @type {Wait} */
const immediate = (resume) => void task("test runner", "immediate", resume, { site: 0 });

/** @param {number} delay @returns {Wait} */
const sleep = (delay) => (resume) => void task("test runner", "timer", resume, { delay, site: 0 });

/** The runner talks to another process, which takes more than a turn and at most so many milliseconds. @param {number} usual @param {number} most @returns {Flow} */
function* exchange(usual, most) {
  yield immediate;
  yield sleep(1);
  yield (resume) => {
    const end = () => (tickets.forEach(cancel), resume());
    const tickets = host.isAnyWaiting() ? [task("test runner", "timer", end, { delay: most, site: 0 })] : [];
    tickets.push(task("test runner", "io", end, { delay: usual, site: 0 }));
  };
}

/** The runner's own work takes real time, in which timers that were left behind come due. @param {number} most */
function work(most) {
  if (host.isAnyWaiting(["setTimeout", "setInterval", "timers/promises"])) host.blockAWhile(most);
}

module.exports = {
  Once,
  afterRounds,
  catchUp,
  drive,
  exchange,
  immediate,
  noteOwnJob,
  sleep,
  together,
  work,
};
