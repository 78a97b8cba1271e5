// `OutgoingMessage`, as far as it keeps headers.

const run = require("../../language/run.js");
const { unknownData } = require("../../unknown/index.js");
const { coded } = require("../errors.js");
const { Stream, streamClass } = require("../stream/life.js");

/** By name in lower case. @typedef {Map<unknown, [name: any, value: any]>} Table */

const TABLE = Symbol("headers");
/** Stands for every header whose name is unknown. */
const ANY_NAME = Symbol("any header");

/** @param {any} message @returns {Table} */
const tableOf = (message) => message[TABLE];
/** @param {any} name */
const keyOf = (name) => (run.isUnknown(name) ? ANY_NAME : name.toLowerCase());

/** @param {unknown} name */
function validateHeaderName(name) {
  if (run.isUnknown(name) || (typeof name === "string" && /^[\w!#$%&'*+.^`|~-]+$/.test(name))) return;
  throw coded("ERR_INVALID_HTTP_TOKEN", `Header name must be a valid HTTP token ["${name}"]`, TypeError);
}

/** @param {unknown} name @param {unknown} value */
function validateHeaderValue(name, value) {
  if (value === undefined)
    throw coded("ERR_HTTP_INVALID_HEADER_VALUE", `Invalid value "undefined" for header "${name}"`, TypeError);
  if (typeof value === "string" && /[^\t -~\x80-\xff]/.test(value))
    throw coded("ERR_INVALID_CHAR", `Invalid character in header content ["${name}"]`, TypeError);
}

/** @param {any} message @param {string} verb */
function refuseIfSent(message, verb) {
  if (message._header) throw coded("ERR_HTTP_HEADERS_SENT", `Cannot ${verb} headers after they are sent to the client`);
}

/** @template T @param {any} message @param {(table: Table) => T} read @returns {T} */
const reading = (message, read) =>
  tableOf(message).has(ANY_NAME) ? unknownData("the response's headers") : read(tableOf(message));

const OutgoingMessage = streamClass(
  "OutgoingMessage",
  Stream,
  (message) => {
    Stream.call(message);
    Object.defineProperty(message, TABLE, { value: new Map() });
    message._header = null;
  },
  {
    /** @param {unknown} name @param {unknown} value */
    setHeader(name, value) {
      refuseIfSent(this, "set");
      validateHeaderName(name);
      validateHeaderValue(name, value);
      tableOf(this).set(keyOf(name), [name, value]);
      return this;
    },
    /** @param {any} headers A `Headers` or a `Map`. */
    setHeaders(headers) {
      for (const [name, value] of run.isUnknown(headers) ? [[headers, headers]] : headers) this.setHeader(name, value);
      return this;
    },
    /** @param {unknown} name @param {unknown} value */
    appendHeader(name, value) {
      refuseIfSent(this, "append");
      const old = tableOf(this).get(keyOf(name));
      return this.setHeader(name, old ? [old[1], value].flat() : value);
    },
    /** @param {unknown} name */
    removeHeader(name) {
      refuseIfSent(this, "remove");
      if (run.isUnknown(name)) this.setHeader(name, name);
      else tableOf(this).delete(keyOf(name));
    },
    /** @param {unknown} name */
    getHeader(name) {
      return run.isUnknown(name) ? unknownData(name) : reading(this, (table) => table.get(keyOf(name))?.[1]);
    },
    /** @param {unknown} name */
    hasHeader(name) {
      return run.isUnknown(name) ? unknownData(name) : reading(this, (table) => table.has(keyOf(name)));
    },
    getHeaders() {
      const toObject = (/** @type {Table} */ table) => Object.fromEntries([...table].map(([key, it]) => [key, it[1]]));
      return reading(this, (table) => Object.setPrototypeOf(toObject(table), null));
    },
    getHeaderNames() {
      return reading(this, (table) => [...table.keys()]);
    },
    getRawHeaderNames() {
      return reading(this, (table) => [...table.values()].map(([name]) => name));
    },
    addTrailers() {},
    get headersSent() {
      return !!this._header;
    },
  },
);

/** Takes the headers that `writeHead` was given. @param {any} message @param {any} headers */
function addHeaders(message, headers) {
  const list = run.isUnknown(headers)
    ? [headers, headers]
    : (Array.isArray(headers) && !Array.isArray(headers[0])
        ? [headers]
        : Array.isArray(headers)
          ? headers
          : Object.entries(headers ?? {})
      ).flat();
  for (let at = 0; at < list.length; at += 2) OutgoingMessage.prototype.setHeader.call(message, list[at], list[at + 1]);
}

module.exports = { OutgoingMessage, addHeaders, refuseIfSent, validateHeaderName, validateHeaderValue };
