// Express 4 and 5.

const host = require("../../host.js");
const run = require("../../language/run.js");
const { task, tick } = require("../../language/scheduling.js");
const { METHODS } = require("../../node/http/status.js");
const { refuseIfSent } = require("../../node/http/headers.js");
const { http } = require("../../node/http/index.js");
const { hasListeners } = require("../../node/http/response.js");
const { isCallback } = require("../../node/net.js");
const { makeUnknown } = require("../../unknown/changes.js");
const { mayReport } = require("../../unknown/failures.js");
const fixtures = require("../../unknown/fixtures.js");
const { isObject, peek } = require("../../unknown/objects.js");
const { asAwaited } = require("../../unknown/promises.js");
const { doubt } = require("../../unknown/questions.js");
const { factsOf, isUnknown, unknown } = require("../../unknown/value.js");
const { data, hide, holdsUnknown, sampleStatus, swapArguments, wrap } = require("./doors.js");
const { DISPATCHER, admit, handlerOf, handlersOf, optionally, phantom, visit } = require("./handlers.js");
const { apps, joinPaths, samplePath } = require("./routes.js");

/** @typedef {import("./routes.js").Step} Step */
/** @typedef {import("./exchange.js").Open} Exchange */

const { apply } = Reflect;
const DEEPEST_MOUNT = 8;
const VERBS = `${METHODS.join(" ").toLowerCase()} all`;

/** @type {import("./handlers.js").Style} */
const STYLE = {
  make: (act) => (/** @type {unknown} */ _req, /** @type {any} */ res, /** @type {Function} */ next) =>
    act({ proceed: () => next(), fail: (error) => next(error), answer: () => res.end() }),
  skip: (args) => args[2](),
  tidy: (result) => (isUnknown(asAwaited(result)) ? undefined : asAwaited(result)),
};

/** @type {WeakSet<object>} */
const mounted = new WeakSet();
/** The apps that `app.use` is about to wrap. @type {unknown[]} */
let mounting = [];
/** By wrapper: the router or app that it leads to. @type {WeakMap<object, any>} */
const children = new WeakMap();
/** The names that each app was given a setting under. @type {WeakMap<object, Set<string>>} */
const settings = new WeakMap();

/** @param {any} value */
const isApp = (value) =>
  typeof value === "function" && !isUnknown(value) && !!peek(value, "settings") && !!value.handle;
/** @param {any} value */
const isRouter = (value) => typeof value === "function" && !isUnknown(value) && Array.isArray(peek(value, "stack"));
/** Express 4 makes an app's router late, and throws at the name that Express 5 has for it. @param {any} owner */
const routerOf = (owner) => (isApp(owner) ? (owner.lazyrouter ? owner._router : owner.router) : owner);

/** @param {unknown[]} args The arguments of `use`. @returns {[path: unknown, handlers: unknown[]]} */
function split(args) {
  const [first] = args.flat(Infinity);
  const hasPath = isUnknown(first) ? args.length > 1 && factsOf(first).isData : typeof first !== "function";
  return hasPath ? [samplePath(args[0]), args.slice(1).flat(Infinity)] : ["/", args.flat(Infinity)];
}

/** An unknown first argument is taken for middleware, but it may be a path. What a call returned is not. @param {unknown[]} args */
const mayHidePath = ([first]) => isUnknown(first) && !factsOf(first).isData && !factsOf(first).name.endsWith(")");

/** @param {unknown} callee @param {unknown} [path] */
function admitOne(callee, path) {
  const child = isRouter(callee) ? callee : Object(callee).name === "mounted_app" ? mounting.shift() : undefined;
  const role = child ? "router" : !isUnknown(callee) && Object(callee).length === 4 ? "error" : "middleware";
  const wrapper = handlerOf(callee) && isUnknown(handlerOf(callee)?.callee) ? callee : admit(callee, STYLE, role);
  Object.assign(handlerOf(wrapper) ?? {}, { path });
  if (child) mounted.add(routerOf(child) ?? child).add(child);
  if (child) children.set(wrapper, child);
  return wrapper;
}

/** @param {any} owner @param {string | undefined} prefix @param {Step["handlers"]} mounts @returns {Step[]} */
function stepsOf(owner, prefix, mounts) {
  const router = routerOf(owner);
  if (!router || mounts.length > DEEPEST_MOUNT) return [];
  const hooks = handlersOf(Object.values(router.params).flat());
  return router.stack.flatMap((/** @type {any} */ { route, handle }) => {
    const written = route ? route.path : (handlerOf(handle)?.path ?? "/");
    const paths = [written].flat(Infinity).map((path) => joinPaths(prefix, path));
    if (route) return paths.flatMap((path) => verbsOf(route).map((verb) => ({ ...verb, path, hooks, mounts })));
    const handlers = handlersOf([handle]);
    return paths.flatMap((path) => [
      { path, handlers },
      ...stepsOf(children.get(handle), path, [...mounts, ...handlers]),
    ]);
  });
}

/** @param {{ methods: Record<string, boolean>, stack: Array<{ method?: string, handle: unknown }> }} route */
function verbsOf({ methods, stack }) {
  const verbs = Object.keys(methods).map((verb) => (verb === "_all" ? undefined : verb));
  // `app.all` adds its handlers under each verb.
  return verbs
    .sort((a, b) => Number(b === "get") - Number(a === "get"))
    .map((verb) => ({
      methods: verb ? [verb.toUpperCase()] : [],
      handlers: handlersOf(stack.filter(({ method }) => !method || method === verb).map(({ handle }) => handle)),
    }));
}

/** @param {any} express @param {any} owner An app or a router. */
function register(express, owner) {
  if (!run.settings.hasEntry || [...apps].some((app) => app.owner === owner)) return;
  apps.add({
    owner,
    steps: () => stepsOf(owner, "/", []),
    isRoot: () =>
      !mounted.has(owner) &&
      ![...apps].some((app) => isApp(app.owner) && app.owner !== owner && routerOf(app.owner) === owner),
    isListener: (listener) => listener === owner,
    forgetHoldings() {
      if (!isApp(owner)) return [];
      const names = [...(settings.get(owner) ?? [])];
      const { settings: _, ...locals } = owner.locals;
      makeUnknown(owner.locals, "app.locals");
      wrap(owner, "get", (get, app, args) => {
        const value = apply(get, app, args);
        return args.length > 1 || isObject(value) || host.isPackageCalling() ? value : data(`app.get('${args[0]}')`);
      });
      return [...Object.values(locals), ...names.map((name) => owner.settings[name])];
    },
    open(exchange, server) {
      const app = isApp(owner) ? owner : express();
      exchange.isPartial = app !== owner;
      if (exchange.isPartial) app.use(admit(unknown("the middleware before this router"), STYLE), owner);
      addDoors(express, exchange);
      return server ?? http.createServer(app);
    },
  });
}

/** @param {any} express @param {Exchange} exchange */
function addDoors({ application, request, response }, exchange) {
  const { req } = exchange;
  exchange.mayBeCached = true;
  exchange.hideParsed(req, "req", "body params query");
  hide(req, "req", exchange.isPartial ? "originalUrl baseUrl" : "originalUrl", (name, real) =>
    exchange.address(name, real),
  );
  if (!exchange.isPathKnown) hide(request, "req", "path", (name, real) => exchange.address(name, real));
  hide(
    request,
    "req",
    `get header accepts acceptsCharsets acceptsEncodings acceptsLanguages is range protocol secure ip ips
    subdomains host hostname fresh stale xhr`,
  );
  hide(response, "res", "get getHeader getHeaders getHeaderNames hasHeader");
  wrap(exchange, "openUp", (open, self) => {
    if (isObject(exchange.res.locals)) makeUnknown(exchange.res.locals, "res.locals");
    return apply(open, self, []);
  });

  swapArguments(response, "status sendStatus", ([status]) => [sampleStatus(status)]);
  swapArguments(response, "send", (args) => args.map((body) => (isUnknown(body) ? "text" : body)));
  swapArguments(response, "redirect", (args) =>
    args.map((arg, at) => (!isUnknown(arg) ? arg : at === args.length - 1 ? "/" : 302)),
  );
  wrap(
    response,
    "append attachment clearCookie contentType cookie header links location set type vary",
    (set, res, args) => (holdsUnknown(args) ? (refuseIfSent(res, "set"), res) : apply(set, res, args)),
  );
  wrap(response, "json", (json, res, args) =>
    holdsUnknown(args) ? res.send(data("the JSON", { type: "string", exists: true })) : apply(json, res, args),
  );
  wrap(response, "jsonp", (_jsonp, res, args) => res.json(...args));
  wrap(response, "format", (format, res, args) => {
    if (!host.isPackageCalling()) doubt("value", "the Accept header");
    return apply(format, res, args);
  });
  wrap(response, "download sendFile sendfile", (_send, res, args) => sendFile(res, args.slice(1).find(isCallback)));
  wrap(response, "render", (_render, res, args) =>
    render(res, args.slice(1).find(isCallback), !!application.lazyrouter),
  );
  // A hash is unknown, and Express would ask about it.
  for (const { owner } of apps) if (isApp(owner) && owner.get("etag fn")) owner.settings["etag fn"] = () => '"1"';
}

/** @param {any} res @param {Function} [callback] */
function sendFile(res, callback) {
  const site = run.cursor[0];
  const answer = callback ?? ((/** @type {unknown} */ error) => error && res.req.next(error));
  const sent = () => {
    const error = (callback || visit.handlesErrors()) && mayReport("res.sendFile", site);
    if (!error) res.end("text");
    answer(error || undefined);
  };
  task("res.sendFile", "io", sent, { handler: callback });
}

/** The engine is out of sight. @param {any} res @param {Function | undefined} callback @param {boolean} mayBeAtOnce */
function render(res, callback, mayBeAtOnce) {
  const site = run.cursor[0];
  const error = (callback || visit.handlesErrors()) && mayReport("res.render", site);
  const rendered = () => {
    if (callback) callback(error || null, data("the page", { type: "string" }));
    else if (error) res.req.next(error);
    else res.send("text");
  };
  const isHeard = callback || error || hasListeners(res);
  if (isHeard && host.takesOtherWay("io")) task("res.render", "io", rendered, { handler: callback });
  else if (mayBeAtOnce) rendered();
  else tick("res.render", rendered, callback ?? null);
}

/** @param {any} express */
function adapt(express) {
  const { application, Route, Router } = express;
  const router = Router.prototype?.use ? Router.prototype : Router;
  /** @type {import("../../unknown/fixtures.js").Fixture} */
  const fixture = {
    ...DISPATCHER,
    doubt(owner, methods, isLoud) {
      if (methods.some((method) => method === "use" || method === "")) owner.use(phantom(STYLE, isLoud));
    },
  };
  fixtures.add(router, fixture);
  wrap(application, "init", (init, app, args) => {
    fixtures.add(app, fixture);
    register(express, app);
    return apply(init, app, args);
  });
  swapArguments(application, "set", (args, app) => {
    if (args.length > 1 && !host.isPackageCalling()) settings.set(app, new Set(settings.get(app)).add(args[0]));
    return args.length > 1 && isUnknown(args[1]) && args[0] === "trust proxy" ? [args[0], true] : args;
  });
  wrap(application, "use", (use, app, args) => {
    const [path, handlers] = split(args);
    mounting = handlers.filter(isApp);
    const admitted = handlers.map((it) => (isUnknown(it) ? admit(it, STYLE) : it));
    return optionally(mayHidePath(args), () => apply(use, app, [path, ...admitted]));
  });
  swapArguments(router, "use", (args, owner) => {
    const [path, handlers] = split(args);
    register(express, owner);
    return optionally(mayHidePath(args), () => [path, ...handlers.map((it) => admitOne(it, path))]);
  });
  swapArguments(router, "route", ([path], owner) => (register(express, owner), [samplePath(path)]));
  swapArguments(router, "param", (args) => args.map((arg, at) => (at === 1 ? admit(arg, STYLE) : arg)));
  swapArguments(Route.prototype, VERBS, (args) => args.flat(Infinity).map((it) => admitOne(it)));
}

module.exports = { adapt };
