// `IncomingMessage`, and the socket that it came through.

const run = require("../../language/run.js");
const { task, tick } = require("../../language/scheduling.js");
const { unknownData } = require("../../unknown/index.js");
const { coded } = require("../errors.js");
const EventEmitter = require("../event-emitter.js");
const { unmodelled } = require("../members.js");
const { streamClass } = require("../stream/life.js");
const { Readable } = require("../stream/readable.js");

const IncomingMessage = streamClass(
  "IncomingMessage",
  Readable,
  (request, socket) => {
    Readable.call(request);
    request._readableState.readsAhead = false;
    Object.assign(request, { socket, httpVersion: "1.1", httpVersionMajor: 1, httpVersionMinor: 1 });
    Object.assign(request, { headers: {}, rawHeaders: [], trailers: {}, url: "", method: null });
    Object.assign(request, { aborted: false, complete: false, upgrade: false });
  },
  {
    _read() {
      this._readableState.readsAhead = true;
    },
    /** @param {unknown} error @param {(error?: unknown) => void} answer */
    _destroy(error, answer) {
      const report = () => tick("stream", () => answer(this.listenerCount("error") > 0 ? error : null), null);
      if (this.readableEnded && this.complete) return error ? report() : answer();
      this.aborted = true;
      this.emit("aborted");
      if (this.socket?.destroyed === false) this.socket.once("close", report).destroy();
      else report();
    },
    /** @param {number} _timeout @param {Function} [callback] */
    setTimeout(_timeout, callback) {
      return callback ? this.on("timeout", callback) : this;
    },
    get connection() {
      return this.socket;
    },
  },
);

class Socket extends EventEmitter {
  readable = true;
  writable = true;
  destroyed = false;
  remoteAddress = unknownData("the client's address", { type: "string", exists: true });

  /** @param {object} server @param {boolean} isSecure */
  constructor(server, isSecure) {
    super();
    this.server = server;
    this.encrypted = isSecure || undefined;
    /** Whether even a small write may take a turn of the loop. */
    this.mayLag = isSecure;
  }

  destroy() {
    if (this.destroyed) return this;
    this.destroyed = true;
    this.readable = this.writable = false;
    task("socket", "close", () => this.emit("close", false), { handler: null });
    return this;
  }

  /** The other side's close comes back through the network. */
  end() {
    this.writable = false;
    task("socket", "io", () => this.destroy(), { handler: null });
    return this;
  }

  /** A timeout that fires would cut the request short at a moment that is not modelled. @param {unknown} timeout @param {Function} [callback] */
  setTimeout(timeout, callback) {
    if (timeout && callback) run.unknowns.handOver("the socket's timeout", [callback], "listener");
    return this;
  }
}
for (const name of ["cork", "uncork", "ref", "unref", "setKeepAlive", "setNoDelay"]) {
  /** @this {unknown} */
  Socket.prototype[name] = function () {
    return this;
  };
}
unmodelled(
  Socket.prototype,
  "socket",
  `address authorized bytesRead bytesWritten getPeerCertificate localAddress localPort remoteFamily remotePort write`,
  { isData: true, exists: true },
);

const connectionReset = () => coded("ECONNRESET", "aborted");

module.exports = { IncomingMessage, Socket, connectionReset };
