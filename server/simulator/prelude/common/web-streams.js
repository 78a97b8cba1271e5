// Web streams, for the search for starvation only. They tell whether a read or a write needs a task, but not how many
// jobs it takes.

const { NativePromise } = require("../language/promises.js");

class ReadableStream {
  /** @type {unknown[]} */
  #chunks = [];
  /** @type {Array<PromiseWithResolvers<unknown>>} */
  #reads = [];
  /** @type {{ error: unknown } | "closed" | undefined} */
  #end;
  #isPulling = true;
  #wantsAgain = true;
  /** @type {any} */
  #source;
  /** @type {number} */
  #room;
  #controller;

  /** @param {any} source @param {any} strategy */
  constructor(source = {}, strategy = {}) {
    [this.#source, this.#room] = [source, strategy.highWaterMark ?? 1];
    const desiredSize = () => this.#room - this.#chunks.length;
    this.#controller = {
      enqueue: (/** @type {unknown} */ chunk) => void (this.#chunks.push(chunk), this.#serve()),
      close: () => this.#finish("closed"),
      error: (/** @type {unknown} */ error) => this.#finish({ error }),
      get desiredSize() {
        return desiredSize();
      },
    };
    this.#after(source.start?.(this.#controller));
  }

  /** @param {{ error: unknown } | "closed"} end */
  #finish(end) {
    this.#end ??= end;
    if (end !== "closed") this.#chunks.length = 0;
    this.#serve();
  }

  /** @param {unknown} pulled What the source has returned. */
  async #after(pulled) {
    try {
      await pulled;
    } catch (error) {
      this.#finish({ error });
    }
    this.#isPulling = false;
    if (this.#wantsAgain) this.#pull();
  }

  #pull() {
    this.#wantsAgain = false;
    if (this.#end || (this.#reads.length === 0 && this.#chunks.length >= this.#room)) return;
    if (this.#isPulling) return void (this.#wantsAgain = true);
    this.#isPulling = true;
    this.#after((async () => this.#source.pull?.(this.#controller))());
  }

  #serve() {
    while (this.#reads.length > 0 && (this.#chunks.length > 0 || this.#end)) {
      const [read] = this.#reads.splice(0, 1);
      if (typeof this.#end === "object") read.reject(this.#end.error);
      else read.resolve({ done: this.#chunks.length === 0, value: this.#chunks.shift() });
    }
    this.#pull();
  }

  getReader() {
    const read = () => {
      const pending = NativePromise.withResolvers();
      this.#reads.push(pending);
      this.#serve();
      return pending.promise;
    };
    return { read, releaseLock() {}, cancel: () => this.cancel() };
  }

  async cancel() {
    this.#chunks.length = 0;
    this.#finish("closed");
    await this.#source.cancel?.();
  }

  /** @param {any} destination @param {any} [options] */
  async pipeTo(destination, options) {
    const [{ read }, writer] = [this.getReader(), destination.getWriter()];
    for (let next = /** @type {any} */ (await read()); !next.done; next = await read()) {
      options?.signal?.throwIfAborted();
      await writer.write(next.value);
    }
    await writer.close();
  }

  /** @param {any} pair @param {unknown} [options] */
  pipeThrough(pair, options) {
    this.pipeTo(pair.writable, options).catch(() => {});
    return pair.readable;
  }

  [Symbol.asyncIterator]() {
    return { next: this.getReader().read, return: async () => (await this.cancel(), { done: true }) };
  }
}

class WritableStream {
  #writer;

  /** @param {any} sink */
  constructor(sink = {}) {
    /** @type {{ error: unknown } | undefined} */
    let failure;
    const controller = { error: (/** @type {unknown} */ error) => void (failure ??= { error }) };
    let last = NativePromise.resolve(sink.start?.(controller));
    /** @param {"write" | "close" | "abort"} method */
    const inTurn = (method) => (/** @type {unknown} */ value) =>
      (last = last.then(() => (failure ? NativePromise.reject(failure.error) : sink[method]?.(value, controller))));
    this.#writer = {
      write: inTurn("write"),
      close: inTurn("close"),
      abort: inTurn("abort"),
      releaseLock() {},
      get ready() {
        return last;
      },
    };
  }

  getWriter() {
    return this.#writer;
  }
}

class TransformStream {
  /** @param {any} transformer */
  constructor(transformer = {}) {
    /** @type {any} */
    let output;
    // A write waits until the readable side has asked for more.
    let wanted = NativePromise.withResolvers();
    const pull = () => wanted.resolve(undefined);
    this.readable = new ReadableStream(
      { start: (/** @type {unknown} */ it) => void (output = it), pull },
      { highWaterMark: 0 },
    );
    const controller = {
      enqueue(/** @type {unknown} */ chunk) {
        wanted = NativePromise.withResolvers();
        output.enqueue(chunk);
      },
      error: output.error,
      terminate: output.close,
    };
    this.writable = new WritableStream({
      start: () => transformer.start?.(controller),
      async write(/** @type {unknown} */ chunk) {
        await wanted.promise;
        await (transformer.transform ? transformer.transform(chunk, controller) : controller.enqueue(chunk));
      },
      async close() {
        await transformer.flush?.(controller);
        output.close();
      },
    });
  }
}

module.exports = { ReadableStream, TransformStream, WritableStream };
