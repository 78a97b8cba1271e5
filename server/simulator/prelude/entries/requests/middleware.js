// Common middleware that would ask many questions of the request, all of which lead to the same order.

const run = require("../../language/run.js");
const { NativePromise } = require("../../language/promises.js");
const { task } = require("../../language/scheduling.js");
const { Reach } = require("../../unknown/reach.js");
const { isUnknown, unknown } = require("../../unknown/value.js");
const { data, sampleError, wrap } = require("./doors.js");
const { atAnyTime, bundles, visit } = require("./handlers.js");

/**
 * Replaces what a factory makes, while a request is under way, unless it was given code that prints.
 * @param {Function} factory
 * @param {(real: Function, args: any[]) => unknown} act
 */
function replacing(factory, act) {
  if (!run.settings.hasEntry) return undefined;
  /** @type {ProxyHandler<Function>} */
  const traps = { apply: (real, self, args) => (visit.route ? act(real, args) : Reflect.apply(real, self, args)) };
  /** @type {ProxyHandler<Function>["apply"]} */
  const apply = (make, self, args) => {
    const real = Reflect.apply(make, self, args);
    const mayPrint = run.isSettingUp && new Reach((it) => it.addAll(args, false)).prints;
    return mayPrint ? real : new Proxy(real, traps);
  };
  return new Proxy(factory, { apply });
}

/**
 * For a function that only computes: given an unknown value, it gives one.
 * @param {string} name
 * @param {import("../../unknown/value.js").Traits} traits
 */
const ofUnknown = (name, traits) => (/** @type {Function} */ compute) =>
  new Proxy(compute, {
    apply: (real, self, args) => (args.some(isUnknown) ? data(name, traits) : Reflect.apply(real, self, args)),
  });

module.exports = {
  /** @param {Function} compose */
  adaptBundler: (compose) =>
    new Proxy(compose, {
      apply(make, self, args) {
        const bundle = Reflect.apply(make, self, args);
        if (run.isSettingUp && Array.isArray(args[0])) bundles.set(bundle, args[0]);
        return bundle;
      },
    }),
  /** @param {Function} cookieParser */
  adaptCookies: (cookieParser) =>
    replacing(cookieParser, (_real, [req, , next]) => {
      for (const key of ["cookies", "signedCookies", "secret"]) req[key] ??= data(`req.${key}`, { exists: true });
      next();
    }),
  /** The store is out of sight. @param {Function} session */
  adaptSessions: (session) =>
    replacing(session, (_real, [req, , next]) => {
      Object.assign(req, { session: unknown("req.session", { exists: true }), sessionID: data("req.sessionID") });
      visit.exchange?.holdResponse();
      if (visit.hasRunFile) atAnyTime("the session store", () => next());
      else task("the session store", "io", () => next(), { handler: null });
    }),
  adaptErrors: ofUnknown("the error of createError()", { exists: true, type: "object" }),
  adaptEscaping: ofUnknown("escapeHtml()", { type: "string" }),
  /** Writing the error's stack out is slow, and has no number. @param {Function} finalhandler */
  adaptLastHandler: (finalhandler) =>
    new Proxy(finalhandler, {
      apply(make, self, [req, res, options]) {
        const done = Reflect.apply(make, self, [req, res, visit.route ? { env: "production" } : options]);
        return (/** @type {unknown} */ error) => done(sampleError(error));
      },
    }),
  /** No file has the name of a route. @param {Function} serveStatic */
  adaptStatic: (serveStatic) =>
    replacing(serveStatic, (_real, [, , next]) => {
      if (/^(GET|HEAD)$/.test(visit.exchange?.method ?? "")) task("fs.stat", "io", () => next(), { handler: null });
      else next();
    }),
  /** @param {any} exports Of `express-validator`, whose verdict is a choice. */
  adaptValidator(exports) {
    const isSummedUp = () => visit.route !== undefined && !run.hasLoosePrinters;
    const verdict = () => {
      const isEmpty = data("validationResult(req).isEmpty()", { type: "boolean", likely: { value: true } });
      return data("validationResult(req)", { exists: true, known: { isEmpty: () => isEmpty } });
    };
    /** @param {any} owner @param {string} name @param {() => unknown} sumUp */
    const replace = (owner, name, sumUp) =>
      wrap(owner, name, (real, self, args) => (isSummedUp() ? sumUp() : Reflect.apply(real, self, args)));
    /** @param {(value: unknown) => void} resolve */
    const validate = (resolve) =>
      visit.hasRunFile ? atAnyTime("the validator", () => resolve(verdict())) : resolve(verdict());
    replace(exports.ContextRunnerImpl?.prototype ?? {}, "run", () => new NativePromise(validate));
    replace(exports, "validationResult", verdict);
    replace(exports, "matchedData", () => data("matchedData(req)", { exists: true }));
  },
  /** They would be loaded again on each path that reads a body. @param {any} iconv */
  loadCodecs: (iconv) => void (run.settings.hasEntry && iconv.encodingExists("utf-8")),
};
