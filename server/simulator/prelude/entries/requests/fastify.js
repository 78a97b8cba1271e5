// Fastify.

const run = require("../../language/run.js");
const { task } = require("../../language/scheduling.js");
const { isCallback } = require("../../node/net.js");
const { renew } = require("../../unknown/changes.js");
const fixtures = require("../../unknown/fixtures.js");
const { isObject, peek } = require("../../unknown/objects.js");
const { asAwaited } = require("../../unknown/promises.js");
const { departs } = require("../../unknown/questions.js");
const { Reach } = require("../../unknown/reach.js");
const { factsOf, isUnknown } = require("../../unknown/value.js");
const { data, hide, holdsUnknown, sampleError, sampleStatus, standFor, swapArguments, wrap } = require("./doors.js");
const { DISPATCHER, admit, handlersOf, phantom } = require("./handlers.js");
const { Members } = require("./members.js");
const { apps } = require("./routes.js");

/** @typedef {{ instance: any, options: any }} Added A route, and the plugin's instance that it was added to. */

const { apply } = Reflect;
/** In the order in which a request meets them. */
const HOOKS = "onRequest preParsing preValidation preHandler preSerialization onSend onResponse onError".split(" ");
const AN_HOUR = 3_600_000;

/** @type {import("./handlers.js").Style} */
const STYLE = {
  make:
    (act) =>
    (/** @type {any[]} */ ...args) => {
      const [, reply] = args;
      const done = isCallback(args.at(-1)) ? args.at(-1) : (/** @type {unknown} */ error) => reply.send(error);
      act({ proceed: () => done(), fail: done, answer: () => reply.sent || reply.send() });
    },
  skip: (args) => (isCallback(args.at(-1)) ? args.at(-1)() : undefined),
  tidy: (result) => (isUnknown(asAwaited(result)) ? samplePayload(result) : asAwaited(result)),
};

/** Fastify keeps its parts under symbols. @param {any} owner @param {string} name @returns {any} */
function part(owner, name) {
  for (let holder = owner; holder; holder = Object.getPrototypeOf(holder)) {
    const key = Object.getOwnPropertySymbols(holder).find((symbol) => symbol.description === `fastify.${name}`);
    if (key) return owner[key];
  }
  return undefined;
}

/** @param {unknown} payload */
function samplePayload(payload) {
  if (isUnknown(payload) && factsOf(payload).type === "string") return standFor(payload, "some text");
  standFor(data("the payload", { type: "string" }), '{"sample":true}');
  return standFor(payload, { sample: true });
}

/** @param {Added} added @returns {import("./routes.js").Step} */
function stepOf({ instance, options }) {
  const hooks = HOOKS.flatMap((name) => [...part(instance, "hooks")[name], ...[options[name] ?? []].flat()]);
  const onError = [options.errorHandler];
  for (let it = part(instance, "errorHandler"); it?.func; it = Object.getPrototypeOf(it)) onError.push(it.func);
  return {
    path: options.url,
    methods: [options.method].flat(),
    handlers: handlersOf([options.handler]),
    hooks: [...handlersOf(hooks), ...handlersOf(onError.filter(Boolean), "error").filter((it) => it.isOwn)],
  };
}

/** An unknown plugin may add hooks and decorations. @param {any} root @param {unknown} plugin @param {InstanceType<typeof Members>} members */
function standInFor(root, plugin, members) {
  members.open();
  /** @param {any} instance @param {unknown} _options @param {Function} done */
  const standIn = (instance, _options, done) => {
    instance.addHook("onRequest", admit(plugin, STYLE));
    task(factsOf(plugin).name, "io", () => done(), { handler: null });
  };
  return Object.assign(standIn, { [Symbol.for("skip-override")]: root !== undefined });
}

/** @param {any} root */
function adopt(root) {
  /** @type {Added[]} */
  const routes = [];
  /** @type {Array<[instance: any, key: string]>} */
  const decorations = [];
  const members = new Members();
  members.watch(root, "fastify");
  swapArguments(root, "register", ([plugin, ...rest]) => [
    isUnknown(plugin) ? standInFor(root, plugin, members) : plugin,
    ...rest,
  ]);
  swapArguments(root, "addHook", ([name, hook]) => [name, HOOKS.includes(name) ? admit(hook, STYLE) : hook]);
  swapArguments(root, "setErrorHandler", ([handler]) => [admit(handler, STYLE, "error")]);
  swapArguments(root, "decorate", (args, instance) => (decorations.push([instance, args[0]]), args));
  /** @this {any} @param {any} options */
  function onRoute(options) {
    for (const name of HOOKS.filter((each) => options[each]))
      options[name] = [options[name]].flat().map((it) => admit(it, STYLE));
    options.handler = admit(options.handler, STYLE);
    if (!(options.method === "HEAD" && routes.at(-1)?.options.method === "GET"))
      routes.push({ instance: this, options: { ...options } });
  }
  root.addHook("onRoute", onRoute);
  if (!run.settings.hasEntry) return;

  fixtures.add(root, {
    ...DISPATCHER,
    doubt(instance, methods, isLoud) {
      const mayAddHook = methods.some((method) => /^(addHook|register|)$/.test(method));
      if (mayAddHook && !part(root, "state").started) instance.addHook("onRequest", phantom(STYLE, isLoud));
    },
  });
  // Whoever imports an app that never listens will start it.
  task("fastify.ready", "timer", () => part(root, "state").started || root.ready(() => {}), {
    delay: AN_HOUR,
    handler: null,
  });
  apps.add({
    owner: root,
    steps: () => (part(root, "state").started ? routes.map(stepOf) : []),
    isRoot: () => true,
    isListener: (listener) => listener === root.routing,
    forgetHoldings() {
      const values = decorations.map(([instance, key]) => peek(instance, key));
      for (const [instance, key] of decorations.filter((_, at) => !isObject(values[at]))) {
        renew(
          {
            name: `fastify.${key}`,
            read: () => instance[key],
            write: (value) => (instance[key] = value),
            takesData: false,
          },
          [],
        );
      }
      return values;
    },
    open(exchange, server) {
      addDoors(root, exchange);
      return server ?? root.server;
    },
  });
}

/** @param {any} root @param {import("./exchange.js").Open} exchange */
function addDoors(root, exchange) {
  const [request, reply] = ["Request", "Reply"].map((name) => Object.getPrototypeOf(part(root, name).prototype));
  exchange.parsers.push("json");
  exchange.hideParsed(request, "request", "body params query");
  hide(request, "request", "headers", () => exchange.headers);
  hide(request, "request", "host hostname id ip ips mediaType port protocol");
  hide(request, "request", "url originalUrl", (name, real) => exchange.address(name, real));
  hide(reply, "reply", "elapsedTime getHeader getHeaders hasHeader");
  hide(reply, "reply", "statusCode", () => exchange.res.statusCode);
  exchange.watch(request, "request", false);
  exchange.watch(reply, "reply", true);

  swapArguments(reply, "code status", ([status]) => [sampleStatus(status)]);
  swapArguments(reply, "redirect", (args) => args.map((arg, at) => (isUnknown(arg) ? ["/", 302][at] : arg)));
  wrap(reply, "header headers type", (set, self, args) => (holdsUnknown(args) ? self : apply(set, self, args)));
  swapArguments(reply, "send", ([payload], self) => {
    const isFailure = isUnknown(payload) && factsOf(payload).name.startsWith("the error of");
    if (isFailure || Error.isError(payload) || part(self, "reply.isError")) return [sampleError(payload)];
    return [holdsUnknown(payload) ? samplePayload(payload) : payload];
  });
}

/** The logger and the schema compilers are most of Fastify's start, and move no log. @param {any} options */
function lighten(options) {
  if (isUnknown(options)) return options;
  const unused = () => () => {};
  const schemaController = { compilersFactory: { buildValidator: unused, buildSerializer: unused } };
  const isLoud = new Reach((it) => it.add(options?.logger, false)).prints;
  return { schemaController, ...options, ...(options?.logger && !isLoud && { logger: false }) };
}

/** @param {any} fastify */
function adapt(fastify) {
  /** @param {any} root */
  const adopted = (root) => (adopt(root), root);
  /** @param {Function} make @param {any} options */
  const create = (make, options) => adopted(make(run.settings.runner ? options : lighten(options)));
  const factory = new Proxy(fastify, {
    apply: (make, _self, [options]) => create(make, options),
    construct: (make, [options]) => create(make, options),
  });
  return Object.assign(factory, { fastify: factory, default: factory });
}

/** A validator is generated code, which knows nothing of unknown values. Its verdict is a choice. @param {any} validation */
function adaptValidation(validation) {
  if (run.settings.runner) return;
  wrap(validation, "compileSchemasForSerialization compileSchemasForValidation", () => {});
  wrap(validation, "validate", (_validate, _self, [{ schema }]) => {
    const isChecked = ["body", "headers", "params", "querystring"].some((key) => schema?.[key]);
    if (!isChecked || !departs("fails", "the schema's validation")) return false;
    return standFor(data("the error of the validation", { exists: true, type: "object" }), new Error("Invalid"));
  });
}

/** What the project's hooks make of the payload is sent as text. @param {any} hooks */
function adaptHooks(hooks) {
  swapArguments(hooks, "onSendHookRunner preSerializationHookRunner", (args) => {
    const sampled = (/** @type {unknown[]} */ ...[error, request, reply, payload]) =>
      args.at(-1)(error, request, reply, holdsUnknown(payload) ? standFor(payload, "some text") : payload);
    return args.with(-1, sampled);
  });
}

/** The tree of boot times has random keys, and is only there to be printed. @param {any} exports */
const adaptTimes = ({ TimeTree }) => wrap(TimeTree?.prototype ?? {}, "start stop", () => "plugin");

module.exports = { adapt, adaptHooks, adaptTimes, adaptValidation };
