// Drives lowered `for await` loops, and `Array.fromAsync`, with the ticks that V8 takes.
// Each `await` in this file is one that the specification makes.

const run = require("./run.js");
const { awaited } = require("./promises.js");
const { Resources } = require("./resources.js");
const { asObject, getAsyncIterator, getMethod, isAsyncIterable } = require("./iterators.js");

const { apply } = Reflect;

/** Feeds a native `for…of` one value on each pass; see `syntax/rewrite/async_iteration.rs`. */
class Loop {
  started = false;
  again = false;
  leftEarly = false;
  threw = false;
  #site = 0;
  #isTagged;
  #isFed = false;
  #isDone = false;
  /** @type {unknown} */ #value;
  /** @type {any} */ #source;
  /** @type {any} */ #closer;

  /** @param {boolean} isTagged */
  constructor(isTagged) {
    this.#isTagged = isTagged;
  }

  /** @param {unknown} iterable */
  start(iterable) {
    this.#site = this.#isTagged ? run.cursor[0] : 0;
    this.#source = getAsyncIterator(iterable);
    this.started = true;
    return this.pull();
  }

  pull() {
    return awaited("await", this.#site, apply(this.#source.next, this.#source.iterator, []));
  }

  /** @param {any} result */
  feed(result) {
    this.again = this.#isFed = false;
    this.#isDone = asObject(result).done;
    if (!this.#isDone) this.#value = result.value;
    return this;
  }

  [Symbol.iterator]() {
    return this;
  }

  next() {
    this.again = this.#isFed;
    const done = this.#isDone || this.#isFed;
    this.#isFed = true;
    return { done, value: this.#value };
  }

  return() {
    this.leftEarly = true;
    return {};
  }

  canClose() {
    return (this.#closer = getMethod(this.#source.iterator, "return"));
  }

  close() {
    return awaited("await", this.#site, apply(this.#closer, this.#source.iterator, []));
  }

  closed = asObject;
}

/**
 * Unlike the specification, V8 also closes the iterator when `next` fails.
 * @param {any} receiver
 * @param {any} items
 * @param {Function | undefined} map
 * @param {unknown} mapReceiver
 */
async function fromAsync(receiver, items, map, mapReceiver) {
  if (map !== undefined && typeof map !== "function") throw new TypeError(`${String(map)} is not a function`);
  const site = run.cursor[0];
  const wait = (/** @type {unknown} */ value) => awaited("Array.fromAsync", site, value);
  const output = receiver?.prototype instanceof Array ? new receiver() : [];
  if (!isAsyncIterable(items)) {
    for (let index = 0, length = Math.trunc(items.length) || 0; index < length; index++) {
      const value = await wait(items[index]);
      output[index] = map ? await wait(apply(map, mapReceiver, [value, index])) : value;
    }
    return output;
  }
  const { iterator, next } = getAsyncIterator(items);
  try {
    for (let index = 0; ; index++) {
      const result = asObject(await wait(apply(next, iterator, [])));
      if (result.done) return output;
      output[index] = map ? await wait(apply(map, mapReceiver, [result.value, index])) : result.value;
    }
  } catch (error) {
    try {
      if (iterator.return) await wait(iterator.return());
    } catch {
      // The first error wins.
    }
    throw error;
  }
}

module.exports = {
  ...require("./async-generator.js"),
  /** @param {boolean} isTagged */
  loop: (isTagged) => new Loop(isTagged),
  resources: () => new Resources(),
  fromAsync,
};
