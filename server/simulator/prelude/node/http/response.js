// `ServerResponse`: on which tick a write is answered, and when it finishes and closes.

const host = require("../../host.js");
const run = require("../../language/run.js");
const { task, tick } = require("../../language/scheduling.js");
const { unknownData } = require("../../unknown/index.js");
const { coded, invalidType } = require("../errors.js");
const { isCallback } = require("../net.js");
const { CLOSES_ITSELF, streamClass } = require("../stream/life.js");
const { OutgoingMessage, addHeaders, refuseIfSent } = require("./headers.js");
const { STATUS_CODES } = require("./status.js");

const API = "http response";
const HIGH_WATER_MARK = 64 * 1024;
const OUTPUT = Symbol("output");

/** @param {any} response @returns {Output} */
const outputOf = (response) => response[OUTPUT];

/** Whether anything but the server waits for its end. @param {any} response */
const hasListeners = (response) => response.listenerCount("finish") + response.listenerCount("close") > 1;

/** What a response has been given and has not sent yet. */
class Output {
  length = 0;
  corked = 0;
  needsDrain = false;
  isFinished = false;
  /** @type {Function[]} */
  callbacks = [];
  /** @type {Function[]} */
  endCallbacks = [];
  /** What waits behind a write that the network has not taken yet. @type {Array<() => void> | undefined} */
  #backlog;

  /** @param {any} response */
  constructor(response) {
    this.response = response;
  }

  /** An unknown chunk is taken to be small. @param {any} chunk @param {Function} [callback] */
  add(chunk, callback) {
    this.length += run.isUnknown(chunk) ? 1 : chunk.length;
    if (callback) this.callbacks.push(callback);
  }

  /** @param {() => void} [afterward] */
  flush(afterward) {
    const { response, length } = this;
    const callbacks = this.callbacks.splice(0);
    this.length = this.corked = 0;
    if (length + callbacks.length === 0 && !afterward) return;
    const sent = () => {
      if (this.needsDrain && !response.finished) {
        this.needsDrain = false;
        response.emit("drain");
      }
      for (const callback of callbacks) callback(null);
      afterward?.();
    };
    const handler = callbacks[0] ?? this.endCallbacks[0] ?? response.listeners("finish").at(-1);
    if (this.#backlog) return void this.#backlog.push(sent);
    const isHeard = callbacks.length + this.endCallbacks.length > 0 || this.needsDrain || hasListeners(response);
    const mayWait = isHeard && (length >= HIGH_WATER_MARK || response.socket?.mayLag);
    if (!mayWait || !host.takesOtherWay("io")) return tick(API, sent, handler);
    const backlog = (this.#backlog = [sent]);
    const resume = () => {
      this.#backlog = undefined;
      for (const step of backlog) step();
    };
    task(API, "io", resume, { handler });
  }

  finish() {
    if (this.response.socket?.destroyed) return;
    this.isFinished = true;
    for (const callback of this.endCallbacks.splice(0)) callback(null);
    this.response.emit("finish");
  }
}

/** @param {any} response */
function hasBody({ req, statusCode }) {
  return req?.method !== "HEAD" && !(typeof statusCode === "number" && (statusCode === 204 || statusCode === 304));
}

/** @param {unknown} chunk */
function expectChunk(chunk) {
  if (chunk === null) throw coded("ERR_STREAM_NULL_VALUES", "May not write null values to stream", TypeError);
  if (typeof chunk !== "string" && !(chunk instanceof Uint8Array) && !run.isUnknown(chunk))
    throw invalidType("chunk", "of type string or an instance of Buffer or Uint8Array", chunk);
}

/** Returns whether it is too late to write. @param {any} response @param {Function} [callback] */
function refuses(response, callback) {
  if (!response.finished && !response.destroyed) return false;
  const error = response.finished
    ? coded("ERR_STREAM_WRITE_AFTER_END", "write after end")
    : coded("ERR_STREAM_DESTROYED", "Cannot call write after a stream was destroyed");
  const report = () => {
    callback?.(error);
    if (!response.destroyed) response.emit("error", error);
  };
  tick(API, report, callback ?? null);
  return true;
}

/** @param {any} response */
function close(response) {
  if (response.closed) return;
  response.destroyed = response.closed = true;
  response.emit("close");
}

/** @type {Record<PropertyKey, any> & ThisType<any>} */
const members = {
  [CLOSES_ITSELF]: true,
  statusCode: 200,
  statusMessage: undefined,
  writableHighWaterMark: HIGH_WATER_MARK,
  /** @param {any} status @param {any[]} rest A message and headers, each optional. */
  writeHead(status, ...rest) {
    refuseIfSent(this, "write");
    const code = run.isUnknown(status) ? status : status | 0;
    if (typeof code === "number" && (code < 100 || code > 999))
      throw coded("ERR_HTTP_INVALID_STATUS_CODE", `Invalid status code: ${status}`, RangeError);
    const usual = typeof code === "number" ? (STATUS_CODES[code] ?? "unknown") : unknownData(code);
    this.statusMessage = typeof rest[0] === "string" ? rest.shift() : this.statusMessage || usual;
    this.statusCode = code;
    addHeaders(this, rest.at(-1));
    this._header = "HTTP/1.1";
    return this;
  },
  _implicitHeader() {
    this.writeHead(this.statusCode);
  },
  flushHeaders() {
    if (!this._header) this._implicitHeader();
  },
  /** @param {unknown} chunk @param {unknown[]} rest */
  write(chunk, ...rest) {
    const [output, callback] = [outputOf(this), rest.find(isCallback)];
    expectChunk(chunk);
    if (refuses(this, callback)) return false;
    if (!this._header) this._implicitHeader();
    if (!hasBody(this)) return (tick(API, () => callback?.(), callback ?? null), true);
    // Writes of one turn go out together.
    if (output.corked === 0) {
      output.corked++;
      tick(API, () => members.uncork.call(this), null);
    }
    output.add(chunk, callback);
    output.needsDrain ||= output.length >= HIGH_WATER_MARK;
    return output.length < HIGH_WATER_MARK;
  },
  /** @param {any[]} args */
  end(...args) {
    const [output, callback] = [outputOf(this), args.find(isCallback)];
    const chunk = isCallback(args[0]) ? undefined : args[0];
    if (chunk && !this.finished) expectChunk(chunk);
    if (chunk && refuses(this, callback)) return this;
    if (callback && output.isFinished)
      callback(coded("ERR_STREAM_ALREADY_FINISHED", "Cannot call end after a stream was finished"));
    else if (callback) output.endCallbacks.push(callback);
    if (this.finished) return this;
    if (!this._header) this._implicitHeader();
    if (chunk && hasBody(this)) output.add(chunk);
    output.flush(() => output.finish());
    this.finished = true;
    this.emit("prefinish");
    return this;
  },
  cork() {
    outputOf(this).corked++;
  },
  uncork() {
    const output = outputOf(this);
    if (output.corked > 0 && --output.corked === 0) output.flush();
  },
  /** @param {unknown} [error] */
  destroy(error) {
    if (this.destroyed) return this;
    Object.assign(this, { destroyed: true, errored: error });
    if (this.socket) this.socket.destroy(error);
    else tick(API, () => close(this), null);
    return this;
  },
  /** @param {unknown} timeout @param {Function} [callback] */
  setTimeout(timeout, callback) {
    this.socket?.setTimeout(timeout, callback);
    return this;
  },
  /** @param {any} socket */
  assignSocket(socket) {
    this.socket = socket;
    socket.on("close", () => this.socket === socket && close(this));
    this.emit("socket", socket);
  },
  detachSocket() {
    this.socket = null;
  },
  get connection() {
    return this.socket;
  },
  get writableEnded() {
    return this.finished;
  },
  get writableFinished() {
    return outputOf(this)?.isFinished;
  },
  get writableLength() {
    return outputOf(this)?.length;
  },
  get writableNeedDrain() {
    return outputOf(this)?.needsDrain && !this.finished && !this.destroyed;
  },
};
for (const name of ["writeContinue", "writeEarlyHints", "writeProcessing"]) {
  members[name] = (/** @type {any[]} */ ...args) => void (isCallback(args.at(-1)) && tick(API, args.at(-1)));
}

const ServerResponse = streamClass(
  "ServerResponse",
  OutgoingMessage,
  (response, req) => {
    OutgoingMessage.call(response);
    Object.defineProperty(response, OUTPUT, { value: new Output(response) });
    Object.assign(response, { req, socket: null, writable: true, finished: false, destroyed: false, closed: false });
  },
  members,
);

module.exports = { API, ServerResponse, close, hasListeners };
