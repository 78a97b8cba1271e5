// `Duplex`, `Transform` and `PassThrough`.

const { unmodelled } = require("../members.js");
const { later, notImplemented, setUp, streamClass } = require("./life.js");
const { Readable, addReadSide } = require("./readable.js");
const { WRITE_HOOKS, addWriteSide, writableMembers } = require("./writable.js");

/** @param {any} stream @param {unknown} given @param {string[]} hooks */
function setUpDuplex(stream, given, hooks) {
  setUp(stream, given, ["read", ...WRITE_HOOKS, ...hooks], (options) => {
    addReadSide(stream, options);
    addWriteSide(stream, options);
    stream.allowHalfOpen = options.allowHalfOpen !== false;
  });
}

const Duplex = streamClass(
  "Duplex",
  Readable,
  (stream, options) => setUpDuplex(stream, options, []),
  ...writableMembers,
);
unmodelled(Duplex, "Duplex", "from fromWeb toWeb");

/** The answer to a write, held until the output has been read. @type {WeakMap<object, () => void>} */
const heldAnswers = new WeakMap();

/** @this {any} @param {(error?: unknown) => void} [answer] */
function final(answer = (error) => error && this.destroy(error)) {
  const flushed = (/** @type {unknown} */ error, /** @type {unknown} */ data) => {
    if (error) return answer(error);
    if (data !== undefined && data !== null) this.push(data);
    this.push(null);
    answer();
  };
  if (typeof this._flush === "function" && !this.destroyed) this._flush(flushed);
  else flushed(null, null);
}

/** @param {any} stream @param {unknown} options */
function setUpTransform(stream, options) {
  setUpDuplex(stream, options, ["transform", "flush"]);
  stream._readableState.sync = false;
  stream.on("prefinish", () => stream._final !== final && final.call(stream));
}

const Transform = streamClass("Transform", Duplex, setUpTransform, {
  _final: final,
  _transform: notImplemented("_transform"),
  /** @param {unknown} chunk @param {string} encoding @param {(error?: unknown) => void} answer */
  _write(chunk, encoding, answer) {
    const output = this._readableState;
    const before = output.length;
    this._transform(chunk, encoding, (/** @type {unknown} */ error, /** @type {unknown} */ data) => {
      if (error) return answer(error);
      if (data !== undefined && data !== null) this.push(data);
      if (output.ended) later(answer);
      else if (this._writableState.ended || output.length === before || output.length < output.highWaterMark) answer();
      else heldAnswers.set(this, answer);
    });
  },
  _read() {
    const answer = heldAnswers.get(this);
    heldAnswers.delete(this);
    answer?.();
  },
});

const PassThrough = streamClass("PassThrough", Transform, setUpTransform, {
  /** @param {unknown} chunk @param {string} _encoding @param {Function} answer */
  _transform: (chunk, _encoding, answer) => answer(null, chunk),
});

module.exports = { Duplex, PassThrough, Transform };
