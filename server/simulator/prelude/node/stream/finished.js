// `stream.finished`: calls back once, when the sides in question are done, have failed or were cut short.

const run = require("../../language/run.js");
const { task } = require("../../language/scheduling.js");
const { AbortError, coded, invalidType, signalOf } = require("../errors.js");
const { CLOSES_ITSELF, later, lifeOf } = require("./life.js");

const prematureClose = () => coded("ERR_STREAM_PREMATURE_CLOSE", "Premature close");

/** @param {any} value */
const isStream = (value) => typeof value?.on === "function" && typeof (value.pipe ?? value.write) === "function";

/** @param {any} stream */
const canRead = (stream) => (lifeOf(stream) ? stream._readableState?.isOpen === true : stream.readable === true);
/** @param {any} stream */
const canWrite = (stream) => (lifeOf(stream) ? stream._writableState?.isOpen === true : stream.writable === true);

/** @param {any} side */
const isSpent = (side) => side?.ended === true && side.length === 0 && !side.life?.errored;

/**
 * @param {any} stream
 * @param {any[]} args Options, if any, then the callback.
 * @returns {() => void} Stops watching.
 */
function finished(stream, ...args) {
  /** @type {Function | undefined} */
  let callback = args.at(-1);
  const options = (args.length > 1 && args[0]) || {};
  const call = (/** @type {unknown} */ error) => {
    const waiting = callback;
    callback = undefined;
    waiting?.apply(stream, error ? [error] : []);
  };
  /** @type {Array<() => void>} */
  const stops = [() => (callback = undefined)];
  const stop = () => stops.forEach((each) => each());
  if (run.isUnknown(stream)) {
    task("stream", "io", () => call(null), { handler: callback });
    return stop;
  }
  if (!isStream(stream))
    throw invalidType("stream", "an instance of ReadableStream, WritableStream, or Stream", stream);
  const listen = (/** @type {string} */ event, /** @type {Function} */ listener) => {
    if (event === "error" && options.error === false) return;
    stream.on(event, listener);
    stops.push(() => stream.removeListener(event, listener));
  };

  const life = lifeOf(stream);
  const reads = options.readable ?? canRead(stream);
  const writes = options.writable ?? canWrite(stream);
  const isClosed = life ? life.closed : stream[CLOSES_ITSELF] && stream.closed;
  const willClose = life ? life.autoDestroy && life.emitClose : stream[CLOSES_ITSELF];
  let awaitsClose = willClose && !isClosed && reads === canRead(stream) && writes === canWrite(stream);
  let hasRead = isSpent(stream._readableState);
  let hasWritten = isSpent(stream._writableState) || (stream[CLOSES_ITSELF] && stream.writableFinished);
  const verdict = () => {
    const isCut =
      (reads && !hasRead && !isSpent(stream._readableState)) ||
      (writes && !hasWritten && !isSpent(stream._writableState));
    return life?.errored || (isCut ? prematureClose() : null);
  };
  const isOver = () => {
    if (life?.errorEmitted) return !awaitsClose;
    if (!reads && (!awaitsClose || stream.readable) && (hasWritten || !stream.writable))
      return !stream._writableState?.owed;
    return !writes && (!awaitsClose || stream.writable) && (hasRead || !stream.readable);
  };

  const signal = signalOf(options);
  const isDone = isClosed || isOver();
  if (isDone || signal?.aborted) {
    const error = isClosed ? verdict() : isDone ? life?.errored : new AbortError(signal);
    if (isDone) listen("error", () => {});
    later(() => call(error), callback);
    return stop;
  }
  listen("end", () => {
    hasRead = true;
    awaitsClose &&= !stream.destroyed;
    if (!(awaitsClose && (writes || !stream.writable)) && (!writes || hasWritten)) call(null);
  });
  listen("finish", () => {
    hasWritten = true;
    awaitsClose &&= !stream.destroyed;
    if (!(awaitsClose && (reads || !stream.readable)) && (!reads || hasRead)) call(null);
  });
  listen("error", call);
  listen("close", () => call(verdict()));
  const abort = () => {
    for (const each of stops.slice(1)) each();
    call(new AbortError(signal));
  };
  signal?.addEventListener("abort", abort, require("../../common/event-target.js").INTERNAL);
  return stop;
}

/** Destroys a stream that nobody needs any more. @param {any} stream @param {unknown} [error] */
function discard(stream, error) {
  if (!stream.destroyed) stream.destroy?.(error || (stream.readable || stream.writable ? new AbortError() : null));
}

module.exports = { discard, finished, isStream, prematureClose };
