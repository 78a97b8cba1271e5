// When a writable stream calls `_write` and `_final`, and on which tick it says that they are done.

const { coded } = require("../errors.js");
const { guarded, later } = require("./life.js");
const { Side } = require("./side.js");

/** @typedef {((error?: unknown) => void) | undefined} Callback */
/** @typedef {{ chunk: any, encoding: string, callback: Callback }} Write */

/** @param {string} method */
const destroyedError = (method) => coded("ERR_STREAM_DESTROYED", `Cannot call ${method} after a stream was destroyed`);
const calledTwice = () => coded("ERR_MULTIPLE_CALLBACK", "Callback called multiple times");

class WriteSide extends Side {
  /** @type {Write[]} */
  buffered = [];
  /** @type {NonNullable<Callback>[]} */
  #endCallbacks = [];
  corked = 0;
  writing = false;
  needDrain = false;
  ending = !this.isOpen;
  ended = !this.isOpen;
  finished = !this.isOpen;
  /** How many answers `finish` still waits for. */
  owed = 0;
  decodeStrings = true;
  defaultEncoding = "utf8";
  /** Whether `_write` or `_final` is still on the stack, so that its answer must wait for a tick. */
  #isInCall = true;
  #isFlushing = false;
  #hasCalledFinal = false;
  #isAnswerQueued = false;
  /** Writes in a row with one callback share a tick. @type {{ callback: Callback, count: number } | undefined} */
  #batch;

  begin() {
    if (!this.writing) this.flush();
    this.#tryToFinish(false);
  }

  /** @param {Write} write @returns {boolean | Error} */
  write(write) {
    const { life } = this;
    if (this.ending || life.destroyed) {
      const error = this.ending ? coded("ERR_STREAM_WRITE_AFTER_END", "write after end") : destroyedError("write");
      later(() => write.callback?.(error), write.callback);
      life.fail(error, true);
      return error;
    }
    this.owed++;
    this.length += this.sizeOf(write.chunk);
    if (this.writing || this.corked > 0 || life.errored || !life.isReady) this.buffered.push(write);
    else this.#send([write]);
    this.needDrain ||= !this.hasRoom();
    return this.hasRoom() && !life.destroyed && !life.errored;
  }

  /** @param {Write[]} writes More than one go to `_writev`. */
  #send(writes) {
    const [{ chunk, encoding }] = writes;
    const size = writes.reduce((sum, write) => sum + this.sizeOf(write.chunk), 0);
    const callbacks = writes.flatMap((write) => write.callback ?? []);
    /** @type {Callback} */
    const callback = callbacks.length > 1 ? (error) => callbacks.forEach((each) => each(error)) : callbacks[0];
    let hasAnswered = false;
    const answer = (/** @type {unknown} */ error) => {
      if (hasAnswered) return this.life.fail(calledTwice());
      hasAnswered = true;
      this.writing = false;
      this.length -= size;
      if (error) this.#failed(error, callback);
      else this.#wrote(callback);
    };
    this.owed -= writes.length - 1;
    this.writing = this.#isInCall = true;
    if (this.life.destroyed) answer(destroyedError("write"));
    else if (writes.length > 1) this.stream._writev(writes, answer);
    else this.stream._write(chunk, encoding, answer);
    this.#isInCall = false;
  }

  flush() {
    if (this.#isFlushing || this.corked > 0 || this.life.destroyed || !this.life.isReady) return;
    this.#isFlushing = true;
    while (this.buffered.length > 0 && !this.writing) {
      const count = this.stream._writev ? this.buffered.length : 1;
      this.#send(this.buffered.slice(0, count));
      this.buffered.splice(0, count);
    }
    this.#isFlushing = false;
  }

  /** @param {unknown} error @param {Callback} callback */
  #failed(error, callback) {
    this.life.errored ||= error;
    const report = () => {
      this.owed--;
      callback?.(error);
      this.#abandon();
      this.life.fail(error);
    };
    if (this.#isInCall) later(report, callback);
    else report();
  }

  /** @param {Callback} callback */
  #wrote(callback) {
    const wasInCall = this.#isInCall;
    this.flush();
    if (!wasInCall) return this.#answer(callback, 1);
    if (callback && this.#batch?.callback === callback) return void this.#batch.count++;
    // Node 26 also takes this tick for every write in object mode.
    const hasNews = (this.needDrain && this.length === 0) || this.objectMode;
    if (!callback && (this.#isAnswerQueued || !hasNews)) {
      this.owed--;
      return this.#tryToFinish(true);
    }
    const batch = { callback, count: 1 };
    if (callback) this.#batch = batch;
    this.#isAnswerQueued = true;
    later(() => {
      if (callback) this.#batch = undefined;
      this.#answer(callback, batch.count);
    }, callback);
  }

  /** @param {Callback} callback @param {number} count */
  #answer(callback, count) {
    this.#isAnswerQueued = false;
    if (this.needDrain && this.length === 0 && !this.ending && !this.life.destroyed) {
      this.needDrain = false;
      this.stream.emit("drain");
    }
    for (let left = count; left > 0; left--) {
      this.owed--;
      callback?.(null);
    }
    if (this.life.destroyed) this.#abandon();
    this.#tryToFinish(true);
  }

  abandonSoon() {
    if (this.buffered.length + this.#endCallbacks.length > 0) later(() => this.#abandon());
  }

  /** Tells those who still wait that their turn will not come. */
  #abandon() {
    if (this.writing) return;
    for (const { chunk, callback } of this.buffered.splice(0)) {
      this.length -= this.sizeOf(chunk);
      callback?.(this.life.errored ?? destroyedError("write"));
    }
    this.#answerEnd(this.life.errored ?? destroyedError("end"));
  }

  /** @param {unknown} error */
  #answerEnd(error) {
    for (const callback of this.#endCallbacks.splice(0)) callback(error);
  }

  /** @param {Callback} callback @param {unknown} refusal Why the last write was refused, if it was. */
  end(callback, refusal) {
    const { life } = this;
    if (this.corked > 0) {
      this.corked = 1;
      this.stream.uncork();
    }
    let error = refusal;
    if (!error && !this.ending && !life.errored) {
      this.ending = true;
      this.#tryToFinish(true);
      this.ended = true;
    } else if (this.finished) {
      error ||= coded("ERR_STREAM_ALREADY_FINISHED", "Cannot call end after a stream was finished");
    } else if (life.destroyed) {
      error ||= destroyedError("end");
    }
    error ||= life.errored;
    if (callback && error) later(() => callback(error), callback);
    else if (callback) this.#endCallbacks.push(callback);
  }

  #isComplete() {
    const { isReady, destroyed, errored } = this.life;
    const isIdle = !this.writing && this.length === 0 && this.buffered.length === 0;
    return this.ending && isIdle && isReady && !this.finished && !destroyed && !errored;
  }

  /** @param {boolean} mustWait */
  #tryToFinish(mustWait) {
    if (!this.#isComplete()) return;
    if (!this.#hasCalledFinal) this.#callFinal();
    if (this.owed > 0) return;
    this.owed++;
    const finish = () => (this.#isComplete() ? this.#finish() : this.owed--);
    if (mustWait) later(finish, this.stream.listeners("finish")[0]);
    else finish();
  }

  #callFinal() {
    this.#hasCalledFinal = true;
    if (typeof this.stream._final !== "function") return void this.stream.emit("prefinish");
    let hasAnswered = false;
    const answer = (/** @type {unknown} */ error) => {
      if (hasAnswered) return this.life.fail(error ?? calledTwice());
      if (error) {
        this.owed--;
        this.#answerEnd(error);
        this.life.fail(error, this.#isInCall);
      } else if (this.#isComplete()) {
        hasAnswered = true;
        this.stream.emit("prefinish");
        later(() => this.#finish(), this.stream.listeners("finish")[0]);
      } else {
        this.owed--;
      }
    };
    this.owed++;
    this.#isInCall = true;
    guarded(() => this.stream._final(answer), answer);
    this.#isInCall = false;
  }

  #finish() {
    this.owed--;
    this.finished = true;
    this.#answerEnd(null);
    this.stream.emit("finish");
    this.life.closeIfDone();
  }
}

module.exports = { WriteSide };
