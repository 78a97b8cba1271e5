// `Readable.from`.

const run = require("../../language/run.js");
const { follow } = require("../../language/promises.js");
const { coded, invalidType } = require("../errors.js");
const { step } = require("./iteration.js");
const { later } = require("./life.js");
const { bufferClass } = require("./side.js");
const { Readable } = require("./readable.js");

/** @param {any} iterator @param {unknown} error */
async function release(iterator, error) {
  if (error && typeof iterator.throw === "function") {
    const { value, done } = await step(iterator.throw(error));
    await step(value);
    if (done) return;
  }
  if (typeof iterator.return === "function") await step((await step(iterator.return())).value);
}

/** @param {any} items @param {object} [options] @returns {any} */
function from(items, options) {
  if (run.isUnknown(items)) {
    require("../../unknown/index.js").doubt("value", items);
    return from([items[0]], options);
  }
  if (typeof items === "string" || (ArrayBuffer.isView(items) && items instanceof bufferClass())) {
    const whole = new Readable({
      objectMode: true,
      ...options,
      read: () => [items, null].forEach((chunk) => whole.push(chunk)),
    });
    return whole;
  }
  const isAsync = Boolean(items?.[Symbol.asyncIterator]);
  if (!isAsync && !items?.[Symbol.iterator]) throw invalidType("iterable", "an instance of Iterable", items);
  const iterator = items[isAsync ? Symbol.asyncIterator : Symbol.iterator]();
  const stream = new Readable({ objectMode: true, highWaterMark: 1, ...options });

  let isBusy = false;
  stream._read = async () => {
    if (isBusy) return;
    isBusy = true;
    try {
      for (let hasRoom = true; hasRoom;) {
        const { value, done } = isAsync ? await step(iterator.next()) : iterator.next();
        if (done) return void stream.push(null);
        const chunk = !isAsync && typeof value?.then === "function" ? await step(value) : value;
        if (chunk === null) throw coded("ERR_STREAM_NULL_VALUES", "May not write null values to stream", TypeError);
        hasRoom = stream.push(chunk);
      }
      isBusy = false;
    } catch (error) {
      stream.destroy(error);
    }
  };

  const destroy = stream._destroy;
  stream._destroy = (/** @type {unknown} */ cause, /** @type {(error: unknown) => void} */ answer) => {
    destroy.call(stream, cause, (/** @type {unknown} */ own) => {
      const error = own || cause;
      follow(
        release(iterator, error),
        () => later(() => answer(error)),
        (other) => later(() => answer(error || other)),
      );
    });
  };
  return stream;
}

module.exports = { from };
