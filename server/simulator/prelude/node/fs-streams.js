// File streams. Opening, each read or write, and closing are each I/O.

const run = require("../language/run.js");
const { expectPath } = require("./errors.js");
const { complete } = require("./io.js");
const { unmodelled } = require("./members.js");
const { mayReport, unknownObject } = require("../unknown/index.js");
const { doubtChunks } = require("./stream/doubt.js");
const { finished } = require("./stream/finished.js");
const { later, streamClass } = require("./stream/life.js");
const { Readable } = require("./stream/readable.js");
const { Writable } = require("./stream/writable.js");

const SOME_DESCRIPTOR = 20;

/**
 * @typedef {object} File
 * @property {string} api
 * @property {number} site
 * @property {boolean} isWhole Whether one chunk surely holds it.
 * @property {boolean} [hasRead]
 * @property {boolean} [isBusy]
 * @property {() => void} [afterward] What waits for the operation in progress.
 */

/** @type {WeakMap<object, File>} */
const files = new WeakMap();
const fileOf = /** @type {(stream: object) => File} */ (files.get.bind(files));

/** @param {any} stream @param {() => void} done @param {string} event What the program hears of it. */
function operate(stream, done, event) {
  const file = fileOf(stream);
  run.cursor[0] = file.site;
  file.isBusy = true;
  const finish = () => {
    const { afterward } = file;
    Object.assign(file, { isBusy: false, afterward: undefined });
    done();
    afterward?.();
  };
  complete(file.api, finish, stream.listeners(event)[0]);
}

/** An error, on the path where an operation fails and the program would hear of it. @param {any} stream */
const failureOf = (stream) => stream.listenerCount("error") > 0 && mayReport(fileOf(stream).api, fileOf(stream).site);

/** @param {Function} Parent @param {string} api @returns {(stream: any, path: unknown, given: any) => void} */
const initializer = (Parent, api) => (stream, path, given) => {
  const options = typeof given === "string" ? { encoding: given } : run.isUnknown(given) ? {} : { ...given };
  if ((options.fd ?? null) === null && !run.isUnknown(given)) expectPath("path", path);
  // Only of the program's own file do we know that one chunk holds it.
  const isWhole = path === run.entryPath && (options.highWaterMark ?? Infinity) >= 64 * 1024;
  files.set(stream, { api, site: run.cursor[0], isWhole });
  Object.assign(stream, { path, fd: options.fd ?? null });
  Parent.call(stream, { ...options, autoDestroy: options.autoClose });
};

/** @type {Record<string, any> & ThisType<any>} */
const fileMembers = {
  /** @param {(error?: unknown) => void} answer */
  _construct(answer) {
    if (this.fd !== null) return answer();
    const opened = () => {
      const error = failureOf(this);
      if (error) return answer(error);
      this.fd = SOME_DESCRIPTOR;
      answer();
      this.emit("open", this.fd);
      this.emit("ready");
    };
    operate(this, opened, "open");
  },
  /** @param {unknown} error @param {(error: unknown) => void} answer */
  _destroy(error, answer) {
    const close = () => {
      // A file that could not be opened needs no closing.
      if (this.fd === null) return answer(error);
      this.fd = null;
      operate(this, () => answer(error || failureOf(this) || error), "close");
    };
    if (fileOf(this).isBusy) fileOf(this).afterward = close;
    else close();
  },
  get pending() {
    return this.fd === null;
  },
};

const ReadStream = streamClass("ReadStream", Readable, initializer(Readable, "fs.createReadStream"), fileMembers, {
  _read() {
    const file = fileOf(this);
    const read = () => {
      if (this.destroyed) return;
      const error = failureOf(this);
      if (error) return void this.destroy(error);
      if (file.hasRead) return void this.push(null);
      file.hasRead = true;
      if (!file.isWhole) doubtChunks(this);
      this.push(unknownObject("the file's content"));
    };
    operate(this, read, file.hasRead ? "end" : "data");
  },
  /** @param {Function} [callback] */
  close(callback) {
    if (callback) finished(this, callback);
    this.destroy();
  },
});

const WriteStream = streamClass("WriteStream", Writable, initializer(Writable, "fs.createWriteStream"), fileMembers, {
  /** @param {unknown} _chunks @param {(error?: unknown) => void} answer */
  _writev(_chunks, answer) {
    operate(this, () => answer(failureOf(this) || undefined), "drain");
  },
  /** @param {() => void} [callback] */
  close(callback) {
    if (callback && this.closed) return later(callback, callback);
    if (callback) this.on("close", callback);
    this.end();
  },
});

unmodelled(ReadStream.prototype, "stream", "bytesRead", { isData: true });
unmodelled(WriteStream.prototype, "stream", "bytesWritten", { isData: true });

module.exports = { ReadStream, WriteStream };
