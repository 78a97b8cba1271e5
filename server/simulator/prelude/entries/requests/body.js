// A request's body. Its kind is chosen when something first looks, and it comes with the headers or later.

const host = require("../../host.js");
const { runNow, task } = require("../../language/scheduling.js");
const { Buffer } = require("../../node/buffer.js");
const { doubtChunks } = require("../../node/stream/doubt.js");
const state = require("../../unknown/state.js");
const { kindOf } = require("../../unknown/functions.js");
const { departs } = require("../../unknown/questions.js");
const { isUnknown } = require("../../unknown/value.js");
const { accessor, data } = require("./doors.js");
const { visit } = require("./handlers.js");

/** @typedef {{ name: string, type?: string, text?: string, parser?: RegExp }} Kind It is tried only if middleware by that name could tell it from none. */

/** @type {Kind} */
const JSON_BODY = { name: "JSON", type: "application/json", text: '{"a":1}' };
/** @type {Kind} */
const NONE = { name: "empty" };
const PART = '--x\r\nContent-Disposition: form-data; name="a"\r\n\r\n1\r\n--x--\r\n';
/** @type {Kind[]} */
const OTHER_KINDS = [
  NONE,
  { name: "malformed", type: "application/json", text: '{"a"', parser: /json|body/i },
  { name: "a form", type: "application/x-www-form-urlencoded", text: "a=1", parser: /urlencoded|body/i },
  { name: "text", type: "text/plain", text: "a", parser: /textParser/ },
  { name: "binary", type: "application/octet-stream", text: "a", parser: /rawParser/ },
  { name: "multipart", type: "multipart/form-data; boundary=x", text: PART, parser: /multer|multipart|upload/i },
];

class Body {
  /** @type {Kind | undefined} */
  #kind;
  /** How many steps of the reading are due, and how many are done. */
  #due = 0;
  #done = 0;
  #isLate = false;
  /** Whether the request is known to be of a method that has no body. */
  isAbsent = () => false;
  site = 0;

  /** @param {any} request @param {string[]} parsers The names of the middleware that may read it. */
  constructor(request, parsers) {
    this.request = request;
    this.parsers = parsers;
    // Whatever reads the stream goes through its state.
    for (const key of ["_readableState", "complete"]) {
      let value = request[key];
      accessor(
        request,
        key,
        () => (this.choose(), value),
        (next) => void (value = next),
      );
    }
    this.#showSampleToPackages();
  }

  /** @returns {Kind} */
  choose() {
    if (this.#kind || state.isLooking) return this.#kind ?? NONE;
    const isTold = (/** @type {Kind} */ { parser }) => !parser || this.parsers.some((name) => parser.test(name));
    const isIt = (/** @type {Kind} */ kind) => isTold(kind) && departs("true", `the body is ${kind.name}`, this.site);
    this.#kind = this.isAbsent() ? NONE : (OTHER_KINDS.find(isIt) ?? JSON_BODY);
    this.#catchUp();
    return this.#kind;
  }

  /** The next step is due: the chunk, then the end. Node drains ticks and microtasks only after each. */
  advance() {
    this.#due++;
    if (this.#kind) this.#catchUp();
  }

  #catchUp() {
    const { request } = this;
    const push = () => request.push(data("the request's body", { exists: true }));
    const end = () => {
      request.complete = true;
      request.push(null);
    };
    while (this.#done < this.#due) {
      const step = this.#done++;
      if (this.#kind === NONE) {
        if (step === 0) end();
      } else if (step === 0 && this.#mayShowDelay() && host.takesOtherWay("io")) {
        this.#isLate = true;
        const later = () => [push, end].forEach((each) => request.destroyed || runNow("task", 0, each));
        task("http request", "io", later, { handler: null, site: this.site });
      } else if (!this.#isLate) [push, end][step]();
    }
  }

  /** Nobody can tell when it comes, if a parser waits for it before any of the open file's code has run. */
  #mayShowDelay() {
    return visit.hasRunFile || this.request.listenerCount("data") === 0;
  }

  #isReadByProject() {
    return ["data", "readable"].some((event) =>
      this.request.listeners(event).some((/** @type {unknown} */ it) => !isPackages(it)),
    );
  }

  #showSampleToPackages() {
    const { request } = this;
    /** @param {string} event @param {unknown[]} args */
    const emit = (event, ...args) => {
      if (event !== "data") return Object.getPrototypeOf(request).emit.call(request, event, ...args);
      const text = this.#kind?.text ?? "";
      const sample = request.readableEncoding ? text : Buffer.from(text);
      if (this.#isReadByProject()) doubtChunks(request);
      for (const listener of request.rawListeners(event))
        listener.call(request, isPackages(listener) ? sample : args[0]);
      return true;
    };
    Object.defineProperty(request, "emit", { value: emit, writable: true, configurable: true });
  }
}

/** @param {any} listener */
const isPackages = (listener) => !isUnknown(listener) && kindOf(listener.listener ?? listener) === "package";

module.exports = { Body };
