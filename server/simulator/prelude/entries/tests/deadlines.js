// Timeouts of tests and hooks. I/O is taken to finish in time, so their clocks stand still while any is under way.

const host = require("../../host.js");
const { cancel, task, watchIo } = require("../../language/scheduling.js");

/** @type {Set<Deadline>} */
const open = new Set();
let isWaitingForIo = false;

class Deadline {
  #ticket = 0;
  #since = 0;
  #left = 0;
  #expire;

  /** @param {() => void} expire */
  constructor(expire) {
    this.#expire = expire;
  }

  /** Starts it, or starts it again. With 0 it never comes. @param {number} milliseconds */
  set(milliseconds) {
    this.clear();
    if (!(milliseconds > 0 && milliseconds < 2 ** 31)) return;
    this.#left = milliseconds;
    open.add(this);
    if (!isWaitingForIo) this.resume();
  }

  clear() {
    this.pause();
    open.delete(this);
  }

  pause() {
    if (this.#ticket === 0) return;
    cancel(this.#ticket);
    this.#ticket = 0;
    this.#left -= host.peekClock() - this.#since;
  }

  resume() {
    this.#since = host.peekClock();
    const expire = () => {
      this.#ticket = 0;
      open.delete(this);
      this.#expire();
    };
    this.#ticket = task("test timeout", "timer", expire, { delay: Math.max(1, Math.round(this.#left)), site: 0 });
  }
}

watchIo((isWaiting) => {
  isWaitingForIo = isWaiting;
  for (const deadline of open) deadline[isWaiting ? "pause" : "resume"]();
});

module.exports = { Deadline };
