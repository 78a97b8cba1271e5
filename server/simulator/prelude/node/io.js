// Operations that succeed or fail after an unknown delay, and touch nothing.

const host = require("../host.js");
const run = require("../language/run.js");
const { NativePromise } = require("../language/promises.js");
const { task } = require("../language/scheduling.js");
const { AbortError, notAFunction } = require("./errors.js");
const { handOver, mayFail, mayReport, mayThrow, unknown, unknownData, unknownObject } = require("../unknown/index.js");

/**
 * Makes what follows the error in a callback's arguments.
 * @typedef {(api: string, args: any[]) => unknown[]} Results
 */

/** Just after a zero timer, as is usual. */
const LIKELIEST_DELAY = 2;

/** @type {Record<"nothing" | "data" | "object", Results>} */
const gives = {
  nothing: () => [],
  data: (api) => [unknownData(`${api}()`)],
  object: (api) => [unknownObject(`${api}()`)],
};

/** These only compute, and check their arguments at once. @param {string} api */
const mayBreak = (api) =>
  !/^(crypto\.(random|pbkdf2|hkdf|checkPrime)|zlib\.(gzip|deflate|\w+Compress)|fs\.exists)/.test(api);

/** @param {any[]} args @returns {any} */
const signalAmong = (args) => args.map((arg) => arg?.signal).find((signal) => typeof signal === "object" && signal);

/** @param {string} api @param {() => void} done @param {unknown} [handler] */
const complete = (api, done, handler) => task(api, "io", done, { delay: LIKELIEST_DELAY, handler: handler ?? null });

/** @param {unknown[]} args @returns {Function | undefined} */
function callbackOf(args) {
  const last = args.at(-1);
  return typeof last === "function" ? last : undefined;
}

/** @param {string} api @param {Results} results */
const withCallback =
  (api, results) =>
  (/** @type {unknown[]} */ ...args) => {
    const callback = callbackOf(args);
    if (!callback) throw notAFunction("cb", args.at(-1));
    const signal = signalAmong(args);
    if (signal?.aborted) return void callback(new AbortError(signal));
    const [site] = run.cursor;
    const done = () => {
      const error = signal?.aborted ? new AbortError(signal) : mayBreak(api) && mayReport(api, site);
      if (error) callback(error);
      else callback(null, ...results(api, args));
    };
    complete(api, done, callback);
  };

/** @param {string} api @param {Results} results */
const withPromise =
  (api, results) =>
  (/** @type {unknown[]} */ ...args) =>
    new NativePromise((resolve, reject) => {
      const signal = signalAmong(args);
      if (signal?.aborted) throw new AbortError(signal);
      const [site] = run.cursor;
      complete(api, () => {
        const error = signal?.aborted ? new AbortError(signal) : mayBreak(api) && mayFail(api, site);
        if (error) reject(error);
        else resolve(results(api, args)[0]);
      });
    });

/** @param {string} api @param {Results} results */
const atOnce =
  (api, results) =>
  (/** @type {unknown[]} */ ...args) => {
    if (/^(child_process\.|crypto\.(argon2|generate|pbkdf2|scrypt))/.test(api)) host.blockAWhile();
    if (mayBreak(api) && api !== "child_process.spawnSync") mayThrow(`${api}()`);
    return results(api, args)[0];
  };

/** For a function that is synchronous without a callback. @param {string} api @param {Results} results */
const eitherWay =
  (api, results) =>
  (/** @type {unknown[]} */ ...args) => {
    return (callbackOf(args) && !run.isUnknown(args.at(-1)) ? withCallback : atOnce)(api, results)(...args);
  };

/**
 * An unknown emitter whose events come from outside the process, so never in the current turn.
 * @param {string} name
 * @param {object} [known]
 * @returns {any}
 */
function outsideEmitter(name, known = {}) {
  const listen = (/** @type {unknown} */ _event, /** @type {unknown} */ listener) => {
    host.leaveOpen();
    handOver(name, [listener], "listener");
    return emitter;
  };
  const emitter = unknown(name, {
    exists: true,
    known: Object.assign(known, { addListener: listen, on: listen, once: listen }),
  });
  return emitter;
}

module.exports = { atOnce, callbackOf, complete, eitherWay, gives, outsideEmitter, withCallback, withPromise };
