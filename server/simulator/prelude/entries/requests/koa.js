// Koa, and its router.

const host = require("../../host.js");
const run = require("../../language/run.js");
const { NativePromise } = require("../../language/promises.js");
const { refuseIfSent } = require("../../node/http/headers.js");
const { http } = require("../../node/http/index.js");
const { makeUnknown } = require("../../unknown/changes.js");
const fixtures = require("../../unknown/fixtures.js");
const { isObject, lookUp, peek } = require("../../unknown/objects.js");
const { departs } = require("../../unknown/questions.js");
const { isUnknown, unknown } = require("../../unknown/value.js");
const doors = require("./doors.js");
const { DISPATCHER, admit, handlerOf, handlersOf, phantom } = require("./handlers.js");
const { apps, joinPaths, samplePath } = require("./routes.js");

/** @typedef {import("./routes.js").Step} Step */

const { accessor, hide, holdsUnknown, restore, sampleError, sampleStatus, standFor, swapArguments, wrap } = doors;
const { apply } = Reflect;
const ABOUT_REQUEST = `get accepts acceptsCharsets acceptsEncodings acceptsLanguages is querystring search origin href
  subdomains protocol host hostname URL secure stale fresh ips ip`;

/** @type {import("./handlers.js").Style} */
const STYLE = {
  make: (act) => (/** @type {unknown} */ _context, /** @type {Function} */ next) =>
    new NativePromise((resolve, reject) => {
      const proceed = () => {
        const rest = next();
        // It may have work of its own to do on the way back.
        resolve(
          departs("true", "the middleware waits after next()") ? rest.then(() => unknown("the middleware")) : rest,
        );
      };
      act({ proceed, fail: reject, answer: () => resolve(undefined) });
    }),
  skip: (args) => args[1](),
};

/** @type {import("../../unknown/fixtures.js").Fixture} */
const FIXTURE = {
  ...DISPATCHER,
  doubt(owner, methods, isLoud) {
    if (methods.some((method) => method === "use" || method === "")) owner.use(phantom(STYLE, isLoud));
  },
};

/** By listener. @type {WeakMap<object, object>} */
const owners = new WeakMap();
/** @type {WeakSet<object>} */
const mounted = new WeakSet();
/** The class of apps, if the file loads it. @type {any} */
let Koa;

/** @param {any} callee */
const routerOf = (callee) => (typeof callee === "function" && !isUnknown(callee) ? peek(callee, "router") : undefined);

/** @param {unknown} callee */
function admitOne(callee) {
  if (routerOf(callee)) mounted.add(routerOf(callee));
  return isUnknown(handlerOf(callee)?.callee)
    ? callee
    : admit(callee, STYLE, routerOf(callee) ? "router" : "middleware");
}

/** @param {any} router @returns {Step[]} */
function stepsOfRouter(router) {
  return router.stack.map((/** @type {any} */ { path, methods, stack }) => {
    const handlers = handlersOf(stack);
    const written = joinPaths(
      "/",
      typeof path === "string" ? path.replace(/\{\/\*rest\}$|\(\[\^\/\]\*\)$|\(\.\*\)$/, "") : path,
    );
    if (methods.length === 0) return { path: written ?? "/", handlers };
    return { path: joinPaths("/", path), methods: methods.length === http.METHODS.length ? [] : methods, handlers };
  });
}

/** @param {any} app @returns {Step[]} */
function stepsOfApp(app) {
  const steps = handlersOf(app.middleware).flatMap((handler) => {
    const inner = routerOf(handler.callee) ? stepsOfRouter(routerOf(handler.callee)) : [];
    return [{ path: "/", handlers: [handler] }, ...inner.map((step) => ({ ...step, mounts: [handler] }))];
  });
  const listeners = app.listeners("error").filter((/** @type {unknown} */ it) => it !== app.onerror);
  return [...steps, { path: "/", handlers: handlersOf(listeners, "error") }];
}

/** @param {any} owner @param {boolean} isApp */
function register(owner, isApp) {
  if (!run.settings.hasEntry || [...apps].some((app) => app.owner === owner)) return;
  apps.add({
    owner,
    steps: () => (isApp ? stepsOfApp(owner) : stepsOfRouter(owner)),
    isRoot: () => isApp || (!mounted.has(owner) && loadKoa() !== undefined),
    isListener: (listener) => owners.get(Object(listener)) === owner,
    forgetHoldings() {
      const keys = isApp ? Object.keys(owner.context) : [];
      for (const key of keys.filter((each) => !isObject(peek(owner.context, each)))) hide(owner.context, "ctx", key);
      return keys.map((key) => peek(owner.context, key));
    },
    open(exchange, server) {
      const app = isApp
        ? owner
        : new Koa().use(admit(unknown("the middleware before this router"), STYLE)).use(owner.routes());
      exchange.isPartial = !isApp;
      addDoors(app, exchange);
      return server ?? http.createServer(app.callback());
    },
  });
}

/** A file that only makes a router does not import Koa itself. */
function loadKoa() {
  const { find, requireModule } = require("../../language/modules/registry.js");
  const module = Koa ? undefined : find(0, "koa", false);
  if (module?.description) requireModule(module);
  return Koa;
}

/** @param {any} app @param {import("./exchange.js").Open} exchange */
function addDoors(app, exchange) {
  const { context, request, response } = app;
  exchange.hideParsed(request, "ctx.request", "body params query");
  exchange.hideParsed(context, "ctx", "params");
  for (const [label, owner] of Object.entries({ ctx: context, "ctx.request": request })) {
    const address = `url ${exchange.isPathKnown ? "" : "path"} ${exchange.route.step ? "" : "method"}`;
    hide(owner, label, ABOUT_REQUEST);
    hide(owner, label, "header headers", () => exchange.headers);
    hide(owner, label, `originalUrl ${address}`, (name, real) => exchange.address(name, real));
    exchange.watch(owner, label, owner === context);
  }
  hide(request, "ctx.request", "charset length type");
  hide(response, "ctx.response", "get has header headers");
  const cookies = { get: () => doors.data("ctx.cookies.get()"), set: () => cookies };
  accessor(
    context,
    "cookies",
    () => cookies,
    () => {},
  );
  wrap(app, "createContext", (create, self, args) => {
    const made = apply(create, self, args);
    wrap(exchange, "openUp", (open, it) => (makeUnknown(made.state, "ctx.state"), apply(open, it, [])));
    return made;
  });

  /** @type {Record<string, (value: unknown) => unknown>} */
  const samples = {
    status: sampleStatus,
    body: (body) => standFor(body, "some text"),
    length: () => 1,
    type: () => "text",
  };
  for (const [key, sample] of Object.entries(samples)) {
    for (const owner of [context, response]) {
      const { get, set } = /** @type {any} */ (lookUp(owner, key).found);
      const read = (/** @type {unknown} */ self) =>
        host.isPackageCalling() ? get.call(self) : restore(get.call(self));
      accessor(owner, key, read, (value, self) => set.call(self, isUnknown(value) ? sample(value) : value));
    }
  }
  swapArguments(response, "redirect", ([url, ...rest]) => [isUnknown(url) ? "/" : url, ...rest]);
  wrap(response, "append attachment set vary", (set, self, args) =>
    holdsUnknown(args) ? void (self.headerSent || refuseIfSent(self.res, "set")) : apply(set, self, args),
  );
  wrap(context, "throw", (raise, self, args) => {
    if (holdsUnknown(args)) throw doors.data("the error of ctx.throw()", { exists: true, type: "object" });
    return apply(raise, self, args);
  });
  swapArguments(context, "onerror", ([error]) => [sampleError(error)]);
  swapArguments(app, "emit", (args) => (app.listeners("error").includes(app.onerror) ? args : args.map(restore)));
}

/** @param {any} Application */
function adapt(Application) {
  const { prototype } = (Koa = Application);
  fixtures.add(prototype, FIXTURE);
  swapArguments(prototype, "use", ([callee], app) => (register(app, true), [admitOne(callee)]));
  wrap(prototype, "callback", (make, app, args) => {
    const listener = apply(make, app, args);
    owners.set(listener, app);
    return listener;
  });
}

/** @param {any} exports */
function adaptRouter(exports) {
  const { prototype } = exports.default ?? exports;
  fixtures.add(prototype, FIXTURE);
  swapArguments(prototype, "use", (args) => {
    for (const router of args.map(routerOf).filter(Boolean)) mounted.add(router);
    return args.map((arg) => (isUnknown(arg) ? admit(arg, STYLE) : arg));
  });
  swapArguments(prototype, "register", ([path, methods, handlers, ...rest], router) => {
    register(router, false);
    return [samplePath(path), methods, [handlers].flat().map(admitOne), ...rest];
  });
}

module.exports = { adapt, adaptRouter };
