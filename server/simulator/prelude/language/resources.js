// Disposes of resources in the order, and with the ticks, that `await using` has in the specification.

const { getMethod } = require("./iterators.js");

const { apply } = Reflect;

/** The `using` declarations of one block, or the contents of a stack. */
class Resources {
  /** @type {{ isAsync: boolean, release?: () => unknown }[]} */
  #stack = [];
  /** @type {{ error: unknown } | undefined} */
  #failure;
  /** A null resource costs one tick, unless a real one is awaited. */
  #owesTick = false;
  #hasAwaited = false;
  /** @type {unknown} */
  result;

  /** @param {boolean} isAsync @param {any} value */
  add(isAsync, value) {
    if (value === null || value === undefined) {
      if (isAsync) this.#stack.push({ isAsync });
      return value;
    }
    const asyncMethod = isAsync ? getMethod(value, Symbol.asyncDispose) : undefined;
    const method = asyncMethod ?? getMethod(value, Symbol.dispose);
    if (!method) throw new TypeError("The value is not disposable");
    const release = () => apply(method, value, []);
    this.#stack.push({ isAsync, release: isAsync && !asyncMethod ? async () => void release() : release });
    return value;
  }

  remain() {
    return this.#stack.length > 0 || (this.#owesTick && !this.#hasAwaited);
  }

  /** Returns whether `result` must be awaited. */
  dispose() {
    const resource = this.#stack.at(-1);
    this.result = undefined;
    if (!resource?.isAsync && this.#owesTick && !this.#hasAwaited) {
      this.#owesTick = false;
      return true;
    }
    this.#stack.pop();
    if (!resource?.release) {
      this.#owesTick = true;
      return false;
    }
    this.result = resource.release();
    this.#hasAwaited ||= resource.isAsync;
    return resource.isAsync;
  }

  /** @param {unknown} error */
  fail(error) {
    this.#failure = { error: this.#failure ? new SuppressedError(error, this.#failure.error) : error };
  }

  finish() {
    if (this.#failure) throw this.#failure.error;
  }
}

module.exports = { Resources };
