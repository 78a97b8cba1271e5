// `Blob`, `File` and `FormData`. A browser reads a blob as I/O; Node reads it in microtasks, part by part.

const run = require("../language/run.js");
const { NativePromise, follow } = require("../language/promises.js");
const { microtask, task } = require("../language/scheduling.js");
const { bytesOf, concatenate, decodeUtf8, encodeUtf8 } = require("./bytes.js");
const differences = require("./differences.js");
const { EntryList } = require("./entry-list.js");
const { coded } = require("./errors.js");
const { INSPECT, becomeUnknown, findUnknown, leaveUnknown, nameClasses } = require("./partial.js");
const { unknownData } = require("../unknown/index.js");

/**
 * @typedef {object} Content
 * @property {Uint8Array} bytes
 * @property {unknown} source The unknown value that went into it, if any.
 * @property {number} parts How many pieces Node reads it in; NaN if that is not known.
 * @property {string} type
 */

/** @type {WeakMap<object, Content>} */
const contents = new WeakMap();
const contentOf = /** @type {(blob: unknown) => Content} */ (contents.get.bind(contents));

/** @param {unknown} type */
const toType = (type = "") =>
  run.isUnknown(type) ? /** @type {string} */ (type) : /[^ -~]/.test(`${type}`) ? "" : `${type}`.toLowerCase();

/**
 * @param {Blob} blob
 * @param {string} api
 * @param {(bytes: Uint8Array) => unknown} convert
 */
function read(blob, api, convert) {
  const { bytes, source, parts } = contentOf(blob);
  return new NativePromise((resolve) => {
    const finish = () => resolve(source ? unknownData(source) : convert(bytes));
    if (differences.readsBlobsInTasks) return void task(api, "io", finish);
    if (Number.isNaN(parts)) run.unknowns.doubt("model", "the pieces that Node reads a blob in");
    const wait = (/** @type {number} */ rounds) => (rounds > 0 ? microtask(api, () => wait(rounds - 1)) : finish());
    const rounds = parts > 0 ? 2 * parts - 1 : 0;
    if (api === "blob.arrayBuffer") return wait(rounds);
    if (rounds === 0) return follow(NativePromise.resolve(), finish, finish);
    wait(rounds + 1);
  });
}

class Blob {
  /** @param {Iterable<unknown>} [parts] @param {{ type?: string }} [options] */
  constructor(parts = [], options) {
    const list = run.isUnknown(parts) ? [parts] : typeof parts === "object" && [...parts];
    if (!list) throw coded("ERR_INVALID_ARG_TYPE", "The parts of a blob must be a sequence", TypeError);
    const source = findUnknown([...list, ...list.map((part) => contentOf(part)?.source)]);
    const pieces = source ? [] : list.map((part) => contentOf(part)?.bytes ?? bytesOf(part) ?? encodeUtf8(`${part}`));
    const isFlat = !run.isUnknown(parts) && !list.some((part) => contentOf(part));
    contents.set(this, {
      bytes: concatenate(pieces),
      source,
      parts: isFlat ? list.length : NaN,
      type: toType(options?.type),
    });
  }

  get size() {
    const { bytes, source } = contentOf(this);
    return source ? unknownData(source) : bytes.length;
  }

  get type() {
    return contentOf(this).type;
  }

  /** @param {number} [start] @param {number} [end] @param {string} [type] */
  slice(start, end, type) {
    const content = contentOf(this),
      blob = new Blob();
    const source = content.source ?? findUnknown([start, end]);
    const bytes = source ? content.bytes : content.bytes.subarray(start, end);
    contents.set(blob, { bytes, source, parts: content.parts === 1 && bytes.length > 0 ? 1 : NaN, type: toType(type) });
    return blob;
  }

  arrayBuffer() {
    return read(this, "blob.arrayBuffer", (bytes) => bytes.slice().buffer);
  }

  bytes() {
    return read(this, "blob.bytes", (bytes) => bytes.slice());
  }

  text() {
    return read(this, "blob.text", (bytes) => decodeUtf8(bytes).replace(/^\ufeff/, ""));
  }

  /** @param {number} _depth @param {object} _options @param {(value: unknown) => string} show */
  [INSPECT](_depth, _options, show) {
    return `${this instanceof File ? "File" : "Blob"} ${show({ size: this.size, type: this.type })}`;
  }
}

class File extends Blob {
  #name;
  #lastModified;

  /** @param {Iterable<unknown>} parts @param {any} name @param {{ type?: string, lastModified?: number }} [options] */
  constructor(parts, name, options) {
    super(parts, options);
    this.#name = run.isUnknown(name) ? name : `${name}`;
    this.#lastModified = options?.lastModified ?? Date.now();
  }

  get name() {
    return this.#name;
  }

  get lastModified() {
    return this.#lastModified;
  }
}

/** @param {Blob} blob */
function copyBlob(blob) {
  const copy = blob instanceof File ? new File([], blob.name, blob) : new Blob();
  contents.set(copy, contentOf(blob));
  return copy;
}

/** @param {unknown} value @param {string} [filename] */
function toFormValue(value, filename) {
  if (!(value instanceof Blob)) return `${value}`;
  return value instanceof File && filename === undefined ? value : new File([value], filename ?? "blob", value);
}

class FormData extends EntryList {
  /** @param {unknown} [form] */
  constructor(form) {
    super(toFormValue);
    if (form === undefined) return;
    becomeUnknown(this, "a form's fields");
    const { Event, emit } = require("./event-target.js");
    emit(Object(form), Object.assign(new Event("formdata", { bubbles: true }), { formData: this }));
  }
}

leaveUnknown(Blob.prototype, "blob", "stream", { isData: false });
nameClasses({ Blob, File, FormData });

module.exports = { Blob, File, FormData, copyBlob };
