// When a readable stream asks for data, and on which tick it hands data on.

const run = require("../../language/run.js");
const { coded } = require("../errors.js");
const { isBefore } = require("../versions.js");
const { guarded, later } = require("./life.js");
const { Side, bufferClass, toBytes } = require("./side.js");

class ReadSide extends Side {
  /** @type {any[]} */
  buffer = [];
  /** @type {any[]} */
  pipes = [];
  /** The destinations that have asked for a pause. */
  full = new Set();
  /** Null until the program has chosen a way to read. @type {boolean | null} */
  flowing = null;
  /** @type {boolean | undefined} */
  paused;
  /** @type {InstanceType<typeof import("../string-decoder.js").StringDecoder> | undefined} */
  decoder;
  ended = !this.isOpen;
  endEmitted = !this.isOpen;
  dataEmitted = false;
  /** `_read` has been called and has not pushed yet. */
  reading = false;
  /** A push now must not reach listeners at once, since the caller of `read` is still on the stack. */
  sync = true;
  /** A request does not until it is first read. */
  readsAhead = true;
  isPulled = false;
  wantsNotice = false;
  hasNotice = false;
  owesEndNotice = false;
  #isFillQueued = false;
  #isResumeQueued = false;
  #isEndQueued = false;

  begin() {
    if (this.wantsNotice) this.#fillSoon();
  }

  /** @param {any} chunk @param {string} [encoding] */
  push(chunk, encoding) {
    if (chunk === null) return this.#end();
    const isText = typeof chunk === "string" && this.decoder?.encoding === (encoding || "utf8");
    let data = chunk;
    try {
      if (!this.objectMode && !isText && chunk !== undefined) data = toBytes(chunk, encoding);
    } catch (error) {
      this.life.fail(error);
      return false;
    }
    const isEmpty = () => !this.objectMode && (data === undefined || this.sizeOf(data) === 0);
    if (!isEmpty()) {
      if (this.ended) this.life.fail(coded("ERR_STREAM_PUSH_AFTER_EOF", "stream.push() after EOF"));
      if (this.ended || this.life.destroyed || this.life.errored) return false;
      if (this.decoder && !isText) data = this.decoder.write(data);
    }
    this.reading = false;
    if (isEmpty()) this.#fillSoon();
    else this.#accept(data, "push");
    return !this.ended && this.hasRoom();
  }

  /** @param {any} chunk @param {string} [encoding] */
  unshift(chunk, encoding) {
    if (chunk === null) return this.#end();
    const data = this.objectMode || (this.decoder && typeof chunk === "string") ? chunk : toBytes(chunk, encoding);
    if (this.endEmitted)
      this.life.fail(coded("ERR_STREAM_UNSHIFT_AFTER_END_EVENT", "stream.unshift() after end event"));
    else if (this.sizeOf(data) > 0 && !this.life.destroyed) this.#accept(data, "unshift");
    return !this.ended && this.hasRoom();
  }

  /** @param {unknown} chunk @param {"push" | "unshift"} place */
  #accept(chunk, place) {
    if (this.flowing && !this.sync && this.length === 0 && this.stream.listenerCount("data") > 0) {
      this.full.clear();
      this.#deliver(chunk);
    } else {
      this.length += this.sizeOf(chunk);
      this.buffer[place](chunk);
      if (this.wantsNotice) this.noticeSoon();
    }
    this.#fillSoon();
  }

  /** @param {unknown} chunk */
  #deliver(chunk) {
    this.dataEmitted = true;
    this.stream.emit("data", chunk);
  }

  #end() {
    this.reading = false;
    if (this.ended) return false;
    this.ended = true;
    if (!this.sync) {
      this.wantsNotice = false;
      this.hasNotice = true;
      this.#notice();
    } else if (this.flowing || this.wantsNotice || this.stream.listenerCount("readable") > 0) {
      this.noticeSoon();
    } else {
      this.owesEndNotice = true;
    }
    return false;
  }

  /** Queues one `readable` event, however much arrives before it. */
  noticeSoon() {
    this.wantsNotice = false;
    if (!this.hasNotice) later(() => this.#notice(), this.stream.listeners("readable")[0]);
    this.hasNotice = true;
  }

  #notice() {
    if (!this.life.destroyed && !this.life.errored && (this.length > 0 || this.ended)) {
      this.stream.emit("readable");
      this.hasNotice = false;
    }
    if (!this.flowing && !this.ended && this.length <= this.highWaterMark) this.wantsNotice = true;
    this.#flow();
  }

  #flow() {
    while (this.flowing && this.stream.read() !== null);
  }

  /** Reads ahead, up to the high-water mark. */
  #fillSoon() {
    if (this.#isFillQueued || this.reading || !this.life.isReady || !this.readsAhead) return;
    this.#isFillQueued = true;
    later(() => {
      const isHungry = () => this.length < this.highWaterMark || (this.flowing && this.length === 0);
      for (let before = -1; before !== this.length && !this.reading && !this.ended && isHungry(); this.stream.read(0)) {
        before = this.length;
      }
      this.#isFillQueued = false;
    });
  }

  /** @param {number} [wanted] */
  #available(wanted) {
    if (wanted === 0 || (this.length === 0 && this.ended)) return 0;
    if (this.objectMode) return 1;
    if (wanted !== undefined) return wanted <= this.length || this.ended ? Math.min(wanted, this.length) : 0;
    // Before Node 26, a paused stream gives all that it holds (R13).
    const isByChunk = this.flowing || (!this.decoder && (this.buffer.length < 2 || !isBefore(26)));
    return this.length > 0 && isByChunk ? this.sizeOf(this.buffer[0]) : this.length;
  }

  /** @param {number} [wanted] */
  read(wanted) {
    const { life } = this;
    if (wanted && wanted > this.highWaterMark) this.highWaterMark = 2 ** Math.ceil(Math.log2(wanted));
    if (wanted !== 0) this.hasNotice = this.owesEndNotice = false;
    if (wanted === 0 && this.wantsNotice && (this.ended || !this.hasRoom())) {
      if (this.length > 0) this.noticeSoon();
      else this.#endSoon();
      return null;
    }
    let size = this.#available(wanted);
    if (size === 0 && this.ended) {
      if (this.length === 0) this.#endSoon();
      return null;
    }
    const canAsk = life.isReady && !(this.reading || this.ended || life.destroyed || life.errored);
    if (canAsk && (this.wantsNotice || this.length === 0 || this.length - size < this.highWaterMark)) {
      this.reading = this.sync = true;
      this.wantsNotice ||= this.length === 0;
      guarded(
        () => this.stream._read(this.highWaterMark),
        (error) => life.fail(error),
      );
      this.sync = false;
      if (!this.reading) size = this.#available(wanted);
    }
    if (this.length === 0) size = 0;
    const chunk = size > 0 ? this.#take(size) : null;
    if (chunk !== null) this.full.clear();
    if ((chunk === null && this.length <= this.highWaterMark) || (this.length === 0 && !this.ended))
      this.wantsNotice = true;
    if (this.length === 0 && this.ended && wanted !== size) this.#endSoon();
    if (chunk !== null && !life.errorEmitted && !life.closeEmitted) this.#deliver(chunk);
    return chunk;
  }

  /** @param {number} size */
  #take(size) {
    this.length -= size;
    const parts = [];
    for (let left = size; left > 0; left -= this.sizeOf(parts.at(-1))) {
      const first = this.buffer.shift();
      const fits = this.sizeOf(first) <= left;
      if (!fits) this.buffer.unshift(first.slice(left));
      parts.push(fits ? first : first.slice(0, left));
    }
    if (parts.length === 1) return parts[0];
    return parts.find(run.isUnknown) ?? (this.decoder ? parts.join("") : bufferClass().concat(parts));
  }

  #endSoon() {
    if (this.endEmitted || this.#isEndQueued) return;
    const { life, stream } = this;
    this.ended = this.#isEndQueued = true;
    later(() => {
      this.#isEndQueued = false;
      if (life.errored || life.closeEmitted || this.length > 0) return;
      this.endEmitted = true;
      stream.emit("end");
      if (stream.writable && stream.allowHalfOpen === false) later(() => stream.writable && stream.end());
      else life.closeIfDone();
    }, stream.listeners("end")[0]);
  }

  resume() {
    if (this.life.destroyed) return;
    this.paused = false;
    if (this.flowing) return;
    this.flowing = !this.isPulled;
    if (this.#isResumeQueued) return;
    this.#isResumeQueued = true;
    later(() => {
      if (!this.reading) this.stream.read(0);
      this.#isResumeQueued = false;
      this.stream.emit("resume");
      this.#flow();
      if (this.flowing && !this.reading) this.stream.read(0);
    }, this.stream.listeners("data")[0]);
  }

  pause() {
    if (this.life.destroyed) return;
    const wasPaused = this.flowing === false;
    this.flowing = false;
    if (!wasPaused) this.stream.emit("pause");
    this.paused = true;
  }

  /** A `readable` listener takes over from flowing. */
  startPulling() {
    if (this.endEmitted || this.isPulled) return;
    this.isPulled = this.wantsNotice = true;
    this.flowing = this.hasNotice = false;
    if (this.length > 0 || this.owesEndNotice) this.noticeSoon();
    this.owesEndNotice = false;
    if (this.length === 0 && !this.reading) later(() => this.stream.read(0));
  }

  reconsiderPulling() {
    later(() => {
      this.isPulled = this.stream.listenerCount("readable") > 0;
      if (this.#isResumeQueued && this.paused === false) this.flowing = true;
      else if (this.stream.listenerCount("data") > 0) this.stream.resume();
      else if (!this.isPulled) this.flowing = null;
    });
  }
}

module.exports = { ReadSide };
