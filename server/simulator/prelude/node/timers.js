// Node's timers and immediates (N5, N9, N13).

const host = require("../host.js");
const run = require("../run.js");
const { cancel, task, toDelay } = require("../scheduling.js");

const { apply } = Reflect;
const LONGEST_DELAY = 2 ** 31 - 1;

class Handle {
  #isReferenced = true;
  ticket = 0;

  /** @param {string} api @param {import("../host.js").Source} source @param {() => void} callback @param {object} options */
  arm(api, source, callback, options) {
    this.ticket = task(api, source, callback, options);
    if (!this.#isReferenced) this.unref();
  }

  ref() {
    host.setReferenced(this.ticket, (this.#isReferenced = true));
    return this;
  }

  unref() {
    host.setReferenced(this.ticket, (this.#isReferenced = false));
    return this;
  }

  hasRef() {
    return this.#isReferenced;
  }
}

class Timeout extends Handle {
  isCleared = false;

  /** @param {string} api @param {Function} handler @param {unknown} timeout @param {unknown[]} args */
  constructor(api, handler, timeout, args) {
    super();
    const site = run.cursor[0];
    const wanted = toDelay(timeout);
    const options = { delay: wanted >= 1 && wanted <= LONGEST_DELAY ? Math.trunc(wanted) : 1, handler, site };
    const fire = () => {
      try {
        apply(handler, this, args);
      } finally {
        if (api === "setInterval" && !this.isCleared) this.arm(api, "repeat", fire, options);
      }
    };
    this.arm(api, "timer", fire, options);
  }
}

/** @param {unknown} handle */
function clear(handle) {
  if (handle instanceof Timeout) handle.isCleared = true;
  if (handle instanceof Handle) cancel(handle.ticket);
}

/** @type {Record<string, (...args: any[]) => unknown>} */
module.exports = {
  setTimeout: (handler, timeout, ...args) => new Timeout("setTimeout", handler, timeout, args),
  setInterval: (handler, timeout, ...args) => new Timeout("setInterval", handler, timeout, args),
  setImmediate(handler, ...args) {
    const immediate = new Handle();
    immediate.arm("setImmediate", "immediate", () => apply(handler, immediate, args), { handler });
    return immediate;
  },
  clearTimeout: clear,
  clearInterval: clear,
  clearImmediate: clear,
};
