// `for await` over a readable stream, and the prelude's own loop over an async iterable.

const { getAsyncIterator } = require("../../language/iterators.js");
const { NativePromise, awaited, follow } = require("../../language/promises.js");
const { discard, finished } = require("./finished.js");
const { lifeOf } = require("./life.js");

/** @param {unknown} value */
const step = (value) => awaited("stream", 0, value);

/** @param {any} stream @param {{ destroyOnReturn?: boolean }} [options] */
function iterate(stream, options) {
  /** @type {{ error: unknown } | undefined} */
  let outcome;
  /** @type {(() => void) | undefined} */
  let wake;
  /** @type {(() => void) | undefined} */
  let stopWatching;
  let isClosed = false;
  /** Requests are answered in order; the first is being served. @type {Array<() => void>} */
  const requests = [];

  const rouse = () => wake?.();
  const close = () => {
    const wasOpen = stopWatching && !isClosed;
    isClosed = true;
    if (!wasOpen) return;
    if ((outcome?.error || options?.destroyOnReturn !== false) && (!outcome || lifeOf(stream).autoDestroy))
      return discard(stream);
    stream.off("readable", rouse);
    stopWatching?.();
  };

  /** @param {(resolve: (result: object) => void, reject: (error: unknown) => void) => void} serve */
  const request = (serve) =>
    new NativePromise((resolve, reject) => {
      const andGoOn = (/** @type {(value: any) => void} */ settle) => (/** @type {unknown} */ value) => {
        settle(value);
        requests.shift();
        requests[0]?.();
      };
      if (requests.push(() => serve(andGoOn(resolve), andGoOn(reject))) === 1) requests[0]();
    });

  /** @type {Parameters<typeof request>[0]} */
  function pull(resolve, reject) {
    if (isClosed) return resolve({ done: true, value: undefined });
    if (!stopWatching) {
      stream.on("readable", rouse);
      stopWatching = finished(stream, { writable: false }, (/** @type {unknown} */ error) => {
        outcome = { error };
        rouse();
      });
    }
    const fail = (/** @type {unknown} */ error) => {
      close();
      reject(error);
    };
    const give = (/** @type {unknown} */ value) => resolve({ done: false, value });
    const chunk = stream.destroyed ? null : stream.read();
    if (chunk instanceof NativePromise) return void follow(chunk, give, fail);
    if (chunk !== null) return give(chunk);
    if (outcome?.error) return fail(outcome.error);
    if (outcome) close();
    const again = () => pull(resolve, reject);
    if (outcome) again();
    else follow(new NativePromise((woken) => (wake = () => woken(undefined))), again, again);
  }

  return {
    next: () => request(pull),
    /** @param {unknown} value */
    return: (value) => request((resolve) => (close(), resolve({ done: true, value }))),
    /** @param {unknown} error */
    throw: (error) => request((_, reject) => (close(), reject(error))),
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}

/**
 * `for await`, with V8's ticks. The ending is a callback, since awaiting this function would add one.
 * @template T
 * @param {unknown} items
 * @param {(item: any) => Promise<unknown> | void} visit Returns a promise only if the loop must wait.
 * @param {() => T} onEnd
 * @param {(error: unknown) => T} [onError]
 */
async function forEach(items, visit, onEnd, onError) {
  try {
    const { iterator, next } = getAsyncIterator(items);
    for (let result; !(result = await step(next.call(iterator))).done;) {
      try {
        const pause = visit(result.value);
        if (pause) await step(pause);
      } catch (error) {
        try {
          if (iterator.return) await step(iterator.return());
        } catch {
          // The first error wins.
        }
        throw error;
      }
    }
  } catch (error) {
    if (!onError) throw error;
    return onError(error);
  }
  return onEnd();
}

module.exports = { forEach, iterate, step };
