// Timers that fire in deadline order once all else is idle, as on an idle machine, but without the wait.

const turn = () => new Promise((resolve) => setImmediate(resolve));
const hasImmediates = () => process.getActiveResourcesInfo().includes("Immediate");

exports.Clock = class {
  #now = 0;
  #timers = new Set();
  #holds = new Set();

  constructor() {
    globalThis.setTimeout = (callback, delay) => {
      const timer = { callback, due: this.#now + delay };
      this.#timers.add(timer);
      return timer;
    };
    globalThis.clearTimeout = (timer) => void this.#timers.delete(timer);
  }

  /** Stops the clock until the returned function is called. Node does not list the reads that are under way. */
  hold() {
    const { promise, resolve } = Promise.withResolvers();
    this.#holds.add(promise);
    return () => resolve(this.#holds.delete(promise));
  }

  /** Resolves when a real process would have nothing left to do. */
  async drain() {
    for (;;) {
      do await turn();
      while (hasImmediates());
      if (this.#holds.size) {
        await Promise.race(this.#holds);
        continue;
      }
      if (!this.#timers.size) return;
      this.#now = Math.min(...Array.from(this.#timers, ({ due }) => due));
      // A real task for each, so that Node itself runs the ticks and microtasks between them.
      for (const timer of this.#timers) {
        if (timer.due === this.#now) setImmediate(() => this.#timers.delete(timer) && timer.callback());
      }
    }
  }
};
