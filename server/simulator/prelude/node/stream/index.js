// `node:stream`, with its `promises` and `consumers`.

const run = require("../../language/run.js");
const { NativePromise } = require("../../language/promises.js");
const { lazily, unmodelled } = require("../members.js");
const { unknown, unknownData } = require("../../unknown/index.js");
const { Stream, addAbortSignal } = require("./life.js");
const { bufferClass, defaultMarks, toBytes } = require("./side.js");

const promises = lazily(
  {
    /** @param {unknown} stream @param {object} [options] */
    finished: (stream, options) =>
      new NativePromise((resolve, reject) => {
        require("./finished.js").finished(stream, options, (/** @type {unknown} */ error) =>
          error ? reject(error) : resolve(undefined),
        );
      }),
  },
  { pipeline: () => require("./pipeline.js").promisedPipeline },
);

/** @param {Function} original @param {string} name */
function promisifiable(original, name) {
  return Object.defineProperty(original, Symbol.for("nodejs.util.promisify.custom"), {
    get: () => Reflect.get(promises, name),
  });
}

Object.assign(Stream, {
  Stream,
  addAbortSignal,
  promises,
  /** @param {boolean} objectMode */
  getDefaultHighWaterMark: (objectMode) => defaultMarks[objectMode ? "objects" : "bytes"],
  /** @param {boolean} objectMode @param {number} mark */
  setDefaultHighWaterMark: (objectMode, mark) => void (defaultMarks[objectMode ? "objects" : "bytes"] = mark),
  isDestroyed: (/** @type {any} */ stream) => stream.destroyed,
  isDisturbed: (/** @type {any} */ stream) => stream.readableDidRead || stream.readableAborted,
  isErrored: (/** @type {any} */ stream) => Boolean(stream.errored),
  isReadable: (/** @type {any} */ stream) => stream.readable ?? null,
  isWritable: (/** @type {any} */ stream) => stream.writable ?? null,
});
lazily(Stream, {
  Readable: () => require("./readable.js").Readable,
  Writable: () => require("./writable.js").Writable,
  Duplex: () => require("./duplex.js").Duplex,
  Transform: () => require("./duplex.js").Transform,
  PassThrough: () => require("./duplex.js").PassThrough,
  destroy: () => require("./finished.js").discard,
  finished: () => promisifiable(require("./finished.js").finished, "finished"),
  pipeline: () => promisifiable(require("./pipeline.js").pipeline, "pipeline"),
});
unmodelled(Stream, "stream", "compose duplexPair");

/** @param {any} stream */
function text(stream) {
  if (run.isUnknown(stream)) return require("../../unknown/index.js").asPromise(unknown("text()", { isData: true }));
  /** @type {unknown[]} */
  const chunks = [];
  const join = () => (chunks.some(run.isUnknown) ? unknownData("text()") : `${bufferClass().concat(chunks)}`);
  return require("./iteration.js").forEach(stream, (chunk) => void chunks.push(toBytes(chunk)), join);
}

const consumers = unmodelled(
  { text, json: async (/** @type {unknown} */ stream) => JSON.parse(await text(stream)) },
  "stream/consumers",
  "arrayBuffer blob buffer bytes",
);

module.exports = { Stream, consumers, promises };
