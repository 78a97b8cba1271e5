// `node:fs` and `node:fs/promises`.

const host = require("../host.js");
const { tick } = require("../language/scheduling.js");
const { NativePromise } = require("../language/promises.js");
const { coded, expectPath } = require("./errors.js");
const { atOnce, complete, gives, withCallback, withPromise } = require("./io.js");
const { lazily, unmodelled, words } = require("./members.js");
const { isBefore } = require("./versions.js");
const { unknown, unknownData, unknownObject } = require("../unknown/index.js");

/** @typedef {import("./io.js").Results} Results */

/** @param {string} names @param {Results} results */
const each = (names, results) => words(names).map((name) => /** @type {const} */ ([name, results]));

/** A count of bytes, and the buffer that it is about. @type {Results} */
const transfer = (api) => [unknownData(`${api}()`), unknownObject(`${api}()`)];

const ALSO_PROMISED = [
  ...each(
    `access appendFile chmod chown copyFile cp lchmod lchown link lutimes rename rm rmdir symlink truncate unlink
    utimes writeFile`,
    gives.nothing,
  ),
  ...each("mkdir readFile", gives.data),
  ...each("lstat mkdtemp readdir readlink realpath stat statfs", gives.object),
];
const NOT_AMONG_PROMISES = [
  ...each("close fchmod fchown fdatasync fsync ftruncate futimes", gives.nothing),
  ...each("fstat glob open", gives.object),
  ...each("read readv write writev", transfer),
];

/** What Node calls the arguments that are paths, where it is not just "path". @type {Record<string, string>} */
const PATH_NAMES = {
  copyFile: "src dest",
  cp: "src dest",
  link: "existingPath newPath",
  mkdtemp: "prefix",
  rename: "oldPath newPath",
  symlink: "target path",
};
/** @type {WeakSet<object>} */
const handles = new WeakSet();

/** @param {string} name @param {unknown[]} args @param {boolean} isOpenFile Whether the first argument is one. */
function expectPaths(name, args, isOpenFile) {
  if (isOpenFile && /^(append|read|write)File$/.test(name)) return;
  words(PATH_NAMES[name] ?? "path").forEach((label, index) => expectPath(label, args[index]));
}

/** What is read into a buffer of the program's is unknown. @param {unknown[]} args */
function overwrite(args) {
  const buffer = args.slice(0, 2).find(ArrayBuffer.isView);
  if (buffer) require("../common/partial.js").becomeUnknown(buffer, "the file's content");
}

/** @type {any} */
const fs = {};
for (const [name, given] of [...ALSO_PROMISED, ...NOT_AMONG_PROMISES]) {
  /** @type {Results} */
  const results = name === "read" ? (api, args) => (overwrite(args), given(api, args)) : given;
  fs[name] = withCallback(`fs.${name}`, results);
  fs[`${name}Sync`] = atOnce(`fs.${name}Sync`, results);
}
// `realpath` turns whatever it is given into a string.
for (const name of [...ALSO_PROMISED.map(([each]) => each), "open"].filter((each) => each !== "realpath")) {
  for (const key of [name, `${name}Sync`]) {
    const perform = fs[key];
    fs[key] = (/** @type {unknown[]} */ ...args) => {
      expectPaths(name, args, typeof args[0] === "number");
      return perform(...args);
    };
  }
}
const { close, read } = fs;
fs.read = (/** @type {any[]} */ ...args) =>
  args[3] === 0 ? tick("fs.read", () => args.at(-1)(null, 0, args[1]), args.at(-1)) : read(...args);
Object.assign(fs.realpath, { native: fs.realpath });
Object.assign(fs.realpathSync, { native: fs.realpathSync });
for (const [name, count] of [
  ["read", "bytesRead"],
  ["write", "bytesWritten"],
]) {
  fs[name][Symbol.for("nodejs.util.promisify.results")] = [count, "buffer"];
}

/** The watchers that `unwatchFile` can find. @type {Map<unknown, any>} */
const fileWatchers = new Map();

/** Nothing is assumed to change on disk. @param {unknown} path @param {any} [options] */
function watch(path, options) {
  expectPath("path", path);
  host.leaveOpen();
  const watcher = new (require("./event-emitter.js"))();
  const hold = (/** @type {boolean} */ holds) => (require("./process.js").lifecycle.hold(watcher, holds), watcher);
  hold(options?.persistent !== false);
  return Object.assign(watcher, { close: () => void hold(false), ref: () => hold(true), unref: () => hold(false) });
}

Object.assign(fs, {
  close: (/** @type {unknown} */ descriptor, callback = () => {}) => close(descriptor, callback),
  /** @param {unknown} _path @param {(exists: unknown) => void} callback */
  exists: (_path, callback) => void complete("fs.exists", () => callback(unknownData("fs.exists()")), callback),
  existsSync: () => unknown("fs.existsSync()", { isData: true, isLikelyTruthy: true }),
  createReadStream: (/** @type {unknown[]} */ ...args) => new fs.ReadStream(...args),
  createWriteStream: (/** @type {unknown[]} */ ...args) => new fs.WriteStream(...args),
  watch,
  /** @param {unknown} path @param {unknown} [options] */
  watchFile: (path, options) => fileWatchers.set(path, fileWatchers.get(path) ?? watch(path, options)).get(path),
  unwatchFile(/** @type {unknown} */ path) {
    fileWatchers.get(path)?.close();
    fileWatchers.delete(path);
  },
});
fs.exists[Symbol.for("nodejs.util.promisify.custom")] = withPromise("fs.exists", gives.data);

function openHandle() {
  let isClosed = false;
  /** @type {any} */
  const handle = {
    createReadStream: (/** @type {object} */ options) => fs.createReadStream(undefined, { ...options, fd: handle }),
    createWriteStream: (/** @type {object} */ options) => fs.createWriteStream(undefined, { ...options, fd: handle }),
    close() {
      const closing = withPromise("fs.close", gives.nothing)();
      handle.close = () => NativePromise.resolve();
      isClosed = true;
      return closing;
    },
    [Symbol.asyncDispose]: () => handle.close(),
  };
  for (const [name, results] of [
    ...each("appendFile chmod chown datasync sync truncate utimes writeFile", gives.nothing),
    ...each("readFile", gives.data),
    ...each("readv stat write writev", gives.object),
    ...each("read", (api, args) => (overwrite(args), gives.object(api, args))),
  ]) {
    const perform = withPromise(`fs.${name}`, results);
    handle[name] = (/** @type {unknown[]} */ ...args) =>
      isClosed ? NativePromise.reject(coded("EBADF", "file closed")) : perform(...args);
  }
  handles.add(handle);
  return [unmodelled(handle, "filehandle", "fd on once readLines readableWebStream")];
}

/** @param {string} name @param {Results} results */
const promised =
  (name, results) =>
  (/** @type {any[]} */ ...args) => {
    try {
      expectPaths(name, args, handles.has(args[0]));
    } catch (error) {
      const failure = NativePromise.reject(error);
      // These two leave the check to another async function: one returns its promise, and one awaits it.
      if (name === "appendFile") return new NativePromise((resolve) => resolve(failure));
      const isAwaited = name === "truncate" || (/^(read|write)File$/.test(name) && isBefore(26));
      return isAwaited ? failure.then() : failure;
    }
    return withPromise(`fs.${name}`, results)(...args);
  };

/** @type {any} */
const promises = Object.fromEntries(ALSO_PROMISED.map(([name, results]) => [name, promised(name, results)]));
promises.open = promised("open", openHandle);
unmodelled(promises, "fs/promises", "glob mkdtempDisposable opendir watch");

const constants = () =>
  unknown("fs.constants", { isData: true, exists: true, known: { F_OK: 0, X_OK: 1, W_OK: 2, R_OK: 4 } });
lazily(promises, { constants });
lazily(fs, {
  constants,
  promises: () => promises,
  ReadStream: () => require("./fs-streams.js").ReadStream,
  WriteStream: () => require("./fs-streams.js").WriteStream,
});
unmodelled(fs, "fs", "Dir Dirent Stats Utf8Stream mkdtempDisposableSync openAsBlob openAsBlobSync opendir opendirSync");

module.exports = { fs, promises };
