// `stream.pipeline`, over streams, iterables and functions.

const run = require("../../language/run.js");
const { task } = require("../../language/scheduling.js");
const { NativePromise } = require("../../language/promises.js");
const { AbortError, coded, expectType, signalOf } = require("../errors.js");
const { lazily } = require("../members.js");
const { isBefore } = require("../versions.js");
const { unknown } = require("../../unknown/index.js");
const { PassThrough } = require("./duplex.js");
const { discard, finished, isStream, prematureClose } = require("./finished.js");
const { forEach, step } = require("./iteration.js");
const { later } = require("./life.js");

/** @typedef {(error?: any) => void} Done */

/** @param {any} value */
const isIterable = (value) => Boolean(value?.[Symbol.asyncIterator] ?? value?.[Symbol.iterator]);

/** @param {any} error */
const isSideEffect = (error) => error.code === "ERR_STREAM_PREMATURE_CLOSE" || error.name === "AbortError";

/**
 * Writes `items` to `destination`, as fast as it drains.
 * @param {unknown} items
 * @param {any} destination
 * @param {boolean} ends
 * @param {Done} done
 */
async function pump(items, destination, ends, done) {
  /** @type {unknown} */
  let failure;
  /** @type {(() => void) | undefined} */
  let wake;
  const rouse = (/** @type {unknown} */ error) => {
    failure = error || failure;
    wake?.();
  };
  /** @returns {Promise<void>} */
  const room = () =>
    new NativePromise((resolve, reject) => {
      wake = () => (failure ? reject(failure) : resolve());
      if (failure) wake();
    });
  destination.on("drain", rouse);
  const stop = finished(destination, { readable: false }, rouse);
  const leave = (/** @type {unknown} */ error) => {
    done(error);
    stop();
    destination.off("drain", rouse);
  };
  const end = async () => {
    try {
      if (ends) await step((destination.end(), room()));
    } catch (error) {
      return leave(error);
    }
    leave(undefined);
  };
  try {
    if (destination.writableNeedDrain) await step(room());
  } catch (error) {
    return leave(error);
  }
  void forEach(
    items,
    (chunk) => (destination.write(chunk) ? undefined : room()),
    () => void end(),
    leave,
  );
}

class Pipeline {
  /** @type {any} */
  #error;
  /** @type {unknown} */
  #result;
  #unfinished = 0;
  /** @type {Done[]} */
  #destroyers = [];
  /** What frees the last stream, if the program may go on reading it. @type {Array<() => void>} */
  #releases = [];
  /** @type {{ abort(): void, signal: unknown } | undefined} */
  #controller;
  #callback;

  /** @param {Function} callback */
  constructor(callback) {
    this.#callback = callback;
  }

  /** Counts one more thing to wait for. @returns {Done} */
  #expect() {
    this.#unfinished++;
    return (error) => this.settle(error, --this.#unfinished === 0);
  }

  /** Node 20 counts this as one of the things that it waits for. @param {unknown} error */
  #fail(error) {
    this.settle(error, isBefore(22) && --this.#unfinished === 0);
  }

  /** @param {unknown} error @param {boolean} [isLast] */
  settle(error, isLast) {
    if (error && (!this.#error || isSideEffect(this.#error))) this.#error = error;
    if (!this.#error && !isLast) return;
    while (this.#destroyers.length > 0) this.#destroyers.shift()?.(this.#error);
    this.#controller?.abort();
    if (!isLast) return;
    if (!this.#error) for (const release of this.#releases) release();
    const outcome = [this.#error, this.#result];
    later(() => this.#callback(...outcome), this.#callback);
  }

  /**
   * Makes sure that `stream` is destroyed unless it finishes.
   * @param {any} stream
   * @param {boolean} readable
   * @param {boolean} writable
   */
  #adopt(stream, readable, writable) {
    let isDone = false;
    stream.on("close", () => (isDone = true));
    this.#destroyers.push((error) => {
      if (!isDone && !stream._isStdio)
        discard(stream, error || coded("ERR_STREAM_DESTROYED", "Cannot call pipe after a stream was destroyed"));
    });
    return finished(stream, { readable, writable }, (/** @type {unknown} */ error) => (isDone = !error));
  }

  /** @param {any} source @param {any} destination @param {boolean} ends */
  #join(source, destination, ends) {
    const [sourceDone, destinationDone] = [this.#expect(), this.#expect()];
    let hasEnded = false;
    destination.on("close", () => hasEnded || this.#fail(prematureClose()));
    source.pipe(destination, { end: false });
    const end = () => {
      hasEnded = true;
      destination.end();
    };
    if (!ends) destinationDone();
    else if (source.readableEnded) later(end);
    else source.once("end", end);
    finished(source, { readable: true, writable: false }, (/** @type {any} */ error) => {
      const hasMore = error?.code === "ERR_STREAM_PREMATURE_CLOSE" && source._readableState?.ended && !source.errored;
      if (hasMore) source.once("end", sourceDone).once("error", sourceDone);
      else sourceDone(error);
    });
    return finished(destination, { readable: false, writable: true }, destinationDone);
  }

  /** Turns what a last function returns into a stream. @param {any} output @param {boolean} ends */
  #collect(output, ends) {
    const sink = new PassThrough({ objectMode: true });
    if (typeof output?.then === "function") {
      const done = this.#expect();
      const fulfilled = (/** @type {unknown} */ value) => {
        this.#result = value;
        if (value !== undefined && value !== null) sink.write(value);
        if (ends) sink.end();
        later(done);
      };
      output.then(fulfilled, (/** @type {unknown} */ error) => {
        sink.destroy(error);
        later(() => done(error));
      });
    } else if (isIterable(output)) {
      void pump(output, sink, ends, this.#expect());
    } else {
      throw coded(
        "ERR_INVALID_RETURN_VALUE",
        'Expected AsyncIterable or Promise to be returned from the "destination" function',
        TypeError,
      );
    }
    this.#releases.push(this.#adopt(sink, false, true));
    return sink;
  }

  /** @param {any[]} stages @param {boolean} endsLast */
  connect(stages, endsLast) {
    const signal = () => (this.#controller ??= new (require("../../common/abort.js").AbortController)()).signal;
    const context = lazily({}, { signal });
    return stages.reduce((input, stage, index) => {
      const isLast = index === stages.length - 1;
      const ends = !isLast || endsLast;
      if (typeof stage === "function") {
        const output = index === 0 ? stage(context) : stage(input, context);
        return isLast ? this.#collect(output, ends) : output;
      }
      if (!isStream(stage)) return stage;
      const releases = isLast && stage.readable ? this.#releases : [];
      if (ends) releases.push(this.#adopt(stage, !isLast, index > 0));
      const onError = (/** @type {unknown} */ error) => error && !isSideEffect(error) && this.#fail(error);
      stage.on("error", onError);
      releases.push(() => stage.removeListener("error", onError));
      if (isStream(input)) releases.push(this.#join(input, stage, ends));
      else if (index > 0) void pump(input, stage, ends, this.#expect());
      return stage;
    }, undefined);
  }
}

/** @param {any[]} given @param {Function} callback @param {{ end?: boolean }} [options] */
function start(given, callback, options) {
  const stages = given.length === 1 && Array.isArray(given[0]) === true ? given[0] : given;
  if (stages.length < 2) throw coded("ERR_MISSING_ARGS", 'The "streams" argument must be specified', TypeError);
  const isForeign = (/** @type {any} */ stage, /** @type {number} */ index) => {
    return (
      run.isUnknown(stage) || !(typeof stage === "function" || isStream(stage) || (index === 0 && isIterable(stage)))
    );
  };
  if (stages.some(isForeign)) {
    // When data flows is not ours to say, but the end comes later.
    require("../../unknown/index.js").handOver("stream.pipeline", stages);
    task("stream", "io", () => callback(), { handler: callback });
    return unknown("stream.pipeline()", { exists: true });
  }
  let hasCalled = false;
  const pipeline = new Pipeline(
    (/** @type {unknown[]} */ ...outcome) => hasCalled || ((hasCalled = true), callback(...outcome)),
  );
  const signal = signalOf(options);
  const abort = () => pipeline.settle(new AbortError(signal));
  const last = pipeline.connect(stages, options?.end !== false);
  if (signal?.aborted) later(abort);
  else signal?.addEventListener("abort", () => hasCalled || abort(), require("../../common/event-target.js").INTERNAL);
  return last;
}

/** @param {any[]} stages */
function pipeline(...stages) {
  const callback = stages.pop();
  expectType("streams[stream.length - 1]", callback, "function");
  return start(stages, callback);
}

/** @param {any[]} stages */
function promisedPipeline(...stages) {
  const last = stages.at(-1);
  const options =
    typeof last === "object" && !isStream(last) && !isIterable(last) && !last?.getWriter ? stages.pop() : undefined;
  return new NativePromise((resolve, reject) => {
    start(
      stages,
      (/** @type {unknown} */ error, /** @type {unknown} */ value) => (error ? reject(error) : resolve(value)),
      options,
    );
  });
}

module.exports = { pipeline, promisedPipeline };
