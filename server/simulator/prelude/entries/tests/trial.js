// One try of a test under Vitest or Jest: what its assertions and hooks share.

const run = require("../../language/run.js");
const { follow } = require("../../language/promises.js");
const { failedWith } = require("./callbacks.js");

/** @typedef {import("./callbacks.js").Callback} Callback */
/** @typedef {import("./callbacks.js").Failure} Failure */

class Trial {
  /** @type {Failure | undefined} */ failure;
  /** @type {Callback[]} */ onTestFinished = [];
  /** @type {Callback[]} */ onTestFailed = [];
  /** Assertions about promises that are under way. @type {Set<Promise<unknown>>} */
  promises = new Set();
  assertions = 0;
  /** From `expect.assertions` and `expect.hasAssertions`. @type {((count: number) => boolean) | undefined} */
  acceptsCount;
  /** @type {any} */ #controller;

  get signal() {
    return (this.#controller ??= new (require("../../common/abort.js").AbortController)()).signal;
  }

  /** @param {Failure | undefined} failure */
  fail(failure) {
    this.failure ??= failure;
    if (failure?.isTimeout) this.#controller?.abort(failure.error);
  }

  /** @returns {import("./flow.js").Flow} */
  *awaitAssertions() {
    for (const promise of this.promises)
      yield (resume) => follow(promise, resume, (error) => resume(this.fail(failedWith(error).failure)));
  }

  checkCount() {
    // Code out of sight may have made some.
    if (this.acceptsCount?.(this.assertions) === false && !run.hasRunOutOfSight)
      this.failure ??= { error: new Error(`the test made ${this.assertions} assertions`), site: 0 };
  }
}

const current = {
  /** @type {Trial | undefined} */
  trial: undefined,
  /** What the settings can have done before each test, by their names. Filled as the parts are loaded. @type {Record<string, () => unknown>} */
  resets: {},
  /** @param {Record<string, unknown>} config */
  beforeEach(config) {
    for (const [name, reset] of Object.entries(current.resets)) if (config[name]) reset();
  },
};

module.exports = { Trial, current };
