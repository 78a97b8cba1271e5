// XMLHttpRequest, which sends nothing: every request succeeds after an unknown delay.

const host = require("../host.js");
const run = require("../language/run.js");
const { cancel, task, toDelay } = require("../language/scheduling.js");
const { Event, EventTarget, defineHandlers, emit, fire, listenersOf } = require("../common/event-target.js");
const { LIKELIEST_DELAY, unknownStatus } = require("../common/fetch.js");
const { ProgressEvent } = require("./events.js");
const { mayReport, mayThrow, unknownData } = require("../unknown/index.js");

const API = "XMLHttpRequest";
const STATES = { UNSENT: 0, OPENED: 1, HEADERS_RECEIVED: 2, LOADING: 3, DONE: 4 };

/** @typedef {(target: object, event: object) => unknown} Dispatch */
/** @type {Dispatch} */
const fromNetwork = (target, event) => fire(target, event, API);

/** @param {object} target @param {string[]} types @param {Dispatch} dispatch */
function progress(target, types, dispatch) {
  for (const type of types) {
    const event = new ProgressEvent(type);
    for (const key of ["loaded", "total", "lengthComputable"]) {
      Object.defineProperty(event, key, { get: () => unknownData(`event.${key}`) });
    }
    dispatch(target, event);
  }
}

class XMLHttpRequestEventTarget extends EventTarget {}
defineHandlers(XMLHttpRequestEventTarget.prototype, [
  "loadstart",
  "progress",
  "abort",
  "error",
  "load",
  "timeout",
  "loadend",
]);

class XMLHttpRequest extends XMLHttpRequestEventTarget {
  readyState = STATES.UNSENT;
  status = 0;
  statusText = "";
  timeout = 0;
  responseType = "";
  withCredentials = false;
  upload = new XMLHttpRequestEventTarget();
  #isAsync = true;
  #takesBody = false;
  #isUploading = false;
  /** The tasks of the request in flight. @type {Set<number> | undefined} */
  #flight;

  /** @param {unknown} method @param {unknown} _url @param {unknown[]} rest */
  open(method, _url, ...rest) {
    this.#land();
    this.#isAsync = rest.length === 0 || require("../unknown/index.js").toFlag(rest[0]);
    this.#takesBody = run.isUnknown(method) || !/^(get|head)$/i.test(`${method}`);
    this.status = 0;
    if (this.readyState !== STATES.OPENED) this.#change(STATES.OPENED, emit);
  }

  /** @param {unknown} [body] */
  send(body) {
    if (this.readyState !== STATES.OPENED || this.#flight) {
      throw new DOMException("The object's state must be OPENED.", "InvalidStateError");
    }
    if (!this.#isAsync) {
      host.block(LIKELIEST_DELAY);
      host.blockAWhile();
      mayThrow("xhr.send()");
      return this.#finish(emit);
    }
    const site = run.cursor[0];
    const flight = (this.#flight = new Set());
    this.#isUploading = this.#takesBody && body !== undefined && body !== null;
    progress(this, ["loadstart"], emit);
    if (this.#isUploading) progress(this.upload, ["loadstart"], emit);

    /** @param {"io" | "unclampedTimer"} source @param {number} delay @param {Array<() => void>} steps */
    const later = (source, delay, steps) => {
      if (this.#flight !== flight) return;
      const ticket = task(
        API,
        source,
        () => {
          flight.delete(ticket);
          // A listener may abort the request, or open another.
          for (const step of steps) if (this.#flight === flight) step();
        },
        { delay, site },
      );
      flight.add(ticket);
    };
    const headers = [
      () => progress(this.upload, this.#isUploading ? ["progress"] : [], fromNetwork),
      () => this.#endUpload("load", fromNetwork),
      () => this.#succeed(STATES.HEADERS_RECEIVED, fromNetwork),
    ];
    const content = [
      () => this.#change(STATES.LOADING, fromNetwork),
      () => progress(this, ["progress"], fromNetwork),
      () => this.#finish(fromNetwork),
    ];
    const hearsHeaders = listenersOf(this, "readystatechange").length > 0;
    const mayFail = () =>
      void (
        listenersOf(this, "error").length > 0 &&
        mayReport("the request", site) &&
        this.#fail("error", fromNetwork)
      );
    later("io", LIKELIEST_DELAY, [mayFail, ...headers, ...(hearsHeaders ? [() => later("io", 1, content)] : content)]);
    const timeout = toDelay(this.timeout);
    if (timeout > 0) later("unclampedTimer", timeout, [() => this.#fail("timeout", fromNetwork)]);
  }

  abort() {
    if (this.#flight) this.#fail("abort", emit);
    if (this.readyState === STATES.DONE) Object.assign(this, { readyState: STATES.UNSENT, status: 0 });
  }

  #land() {
    for (const ticket of this.#flight ?? []) cancel(ticket);
    this.#flight = undefined;
  }

  /** @param {string} type @param {Dispatch} dispatch */
  #endUpload(type, dispatch) {
    if (!this.#isUploading) return;
    this.#isUploading = false;
    progress(this.upload, [type, "loadend"], dispatch);
  }

  /** @param {number} state @param {Dispatch} dispatch */
  #change(state, dispatch) {
    this.readyState = state;
    dispatch(this, new Event("readystatechange"));
  }

  /** @param {number} state @param {Dispatch} dispatch */
  #succeed(state, dispatch) {
    if (this.status === 0) this.status = unknownStatus("xhr.status");
    this.statusText = unknownData("xhr.statusText", { type: "string", likely: { value: "OK" } });
    this.#change(state, dispatch);
  }

  /** @param {Dispatch} dispatch */
  #finish(dispatch) {
    this.#land();
    this.#succeed(STATES.DONE, dispatch);
    progress(this, ["load", "loadend"], dispatch);
  }

  /** @param {string} type @param {Dispatch} dispatch */
  #fail(type, dispatch) {
    this.#land();
    this.status = 0;
    this.#change(STATES.DONE, dispatch);
    this.#endUpload(type, dispatch);
    progress(this, [type, "loadend"], dispatch);
  }

  /** @param {string} name */
  #received(name) {
    return this.status === 0 ? "" : unknownData(`xhr.${name}`, { isLikelyTruthy: true });
  }

  get response() {
    return this.#received("response");
  }

  get responseText() {
    return this.#received("responseText");
  }

  get responseXML() {
    return this.#received("responseXML");
  }

  get responseURL() {
    return this.#received("responseURL");
  }

  getResponseHeader() {
    return this.#received("getResponseHeader()");
  }

  getAllResponseHeaders() {
    return this.#received("getAllResponseHeaders()");
  }

  setRequestHeader() {}

  overrideMimeType() {}
}
Object.assign(XMLHttpRequest, STATES);
Object.assign(XMLHttpRequest.prototype, STATES);
defineHandlers(XMLHttpRequest.prototype, ["readystatechange"]);

module.exports = { XMLHttpRequest };
