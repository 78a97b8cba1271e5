// Common middleware that would ask many questions of the request, all of which lead to the same order.

const run = require("../../language/run.js");
const { task } = require("../../language/scheduling.js");
const { data, sampleError } = require("./doors.js");
const { visit } = require("./handlers.js");

/**
 * Replaces what a factory makes, while a request is under way.
 * @param {Function} factory
 * @param {(real: Function, args: any[]) => unknown} act
 */
function replacing(factory, act) {
  if (!run.settings.hasEntry) return undefined;
  /** @type {ProxyHandler<Function>} */
  const traps = { apply: (real, self, args) => (visit.route ? act(real, args) : Reflect.apply(real, self, args)) };
  return new Proxy(factory, { apply: (make, self, args) => new Proxy(Reflect.apply(make, self, args), traps) });
}

module.exports = {
  /** @param {Function} cookieParser */
  adaptCookies: (cookieParser) =>
    replacing(cookieParser, (_real, [req, , next]) => {
      for (const key of ["cookies", "signedCookies", "secret"]) req[key] ??= data(`req.${key}`, { exists: true });
      next();
    }),
  /** @param {Function} finalhandler */
  adaptLastHandler: (finalhandler) => replacing(finalhandler, (done, [error]) => done(sampleError(error))),
  /** No file has the name of a route. @param {Function} serveStatic */
  adaptStatic: (serveStatic) =>
    replacing(serveStatic, (_real, [, , next]) => {
      if (/^(GET|HEAD)$/.test(visit.exchange?.method ?? "")) task("fs.stat", "io", () => next(), { handler: null });
      else next();
    }),
  /** They would be loaded again on each path that reads a body. @param {any} iconv */
  loadCodecs: (iconv) => void (run.settings.hasEntry && iconv.encodingExists("utf-8")),
};
