// `node:net`: a server's listening and closing. No socket is ever opened, and the client side is unknown.

const host = require("../host.js");
const run = require("../language/run.js");
const { NativePromise } = require("../language/promises.js");
const { siteOf, tick } = require("../language/scheduling.js");
const { departs, handOver, mayFail, mayReport, unknown, unknownData } = require("../unknown/index.js");
const fixtures = require("../unknown/fixtures.js");
const { coded, signalOf } = require("./errors.js");
const EventEmitter = require("./event-emitter.js");
const { complete } = require("./io.js");
const { lazily, unmodelled } = require("./members.js");
const { lifecycle } = require("./process.js");
const { streamClass } = require("./stream/life.js");

/**
 * @typedef {object} Binding
 * @property {number} attempt Goes up at each `listen` and `close`, which outdates a lookup that is under way.
 * @property {boolean} isReferenced
 * @property {{ port: unknown, host: unknown, path?: string }} [place] Present while it listens.
 */

const API = "server.listen";
/** What a client can make a server emit. */
const CLIENT_EVENTS = ["connection", "secureConnection", "request", "upgrade", "connect", "checkContinue"];

/** Every server, oldest first. @type {Map<any, Binding>} */
const servers = new Map();
const bindingOf = /** @type {(server: object) => Binding} */ (servers.get.bind(servers));

/** @param {unknown} value @returns {value is Function} */
const isCallback = (value) => typeof value === "function" && !run.isUnknown(value);

/** @param {any} text */
const isIPv4 = (text) => /^((25[0-5]|(2[0-4]|1\d|[1-9]?)\d)(\.(?!$)|$)){4}$/.test(text);
/** @param {any} text */
const isIPv6 = (text) =>
  /^[\da-f:.]+(%.+)?$/i.test(text) && !!host.parseUrl(`http://[${text.split("%")[0]}]`, undefined);
/** @param {unknown} text */
const isIP = (text) => (typeof text !== "string" ? 0 : isIPv4(text) ? 4 : isIPv6(text) ? 6 : 0);

/** @param {any} server */
const updateHold = (server) => lifecycle.hold(server, server.listening && bindingOf(server).isReferenced);

/** @param {any[]} args */
function readPlace([first, second]) {
  if (typeof first === "object" && first !== null) return first;
  if (typeof first === "string" && Number.isNaN(Number(first))) return { path: first };
  return {
    port: isCallback(first) ? 0 : first,
    host: typeof second === "string" || run.isUnknown(second) ? second : "",
  };
}

/** An address takes a tick to look up, and a name takes I/O. @param {any} name @param {() => void} done */
function lookUp(name, done) {
  const isOpen = run.isUnknown(name);
  if (isOpen ? departs("falsy", run.unknowns.nameOf(name)) : !name) return done();
  if (isOpen ? departs("true", `net.isIP(${run.unknowns.nameOf(name)})`) : isIP(name)) tick(API, done, null);
  else complete(API, done);
}

/** @param {any} server @param {NonNullable<Binding["place"]>} place @param {number} site */
function bind(server, place, site) {
  const binding = bindingOf(server);
  binding.place = place;
  updateHold(server);
  const announce = () => {
    if (binding.place !== place) return;
    const isAnyPort = !place.port && !place.path;
    const fail = server.listenerCount("error") > 0 ? mayReport : run.handling.globally ? mayFail : undefined;
    const error = !isAnyPort && fail?.(API, site);
    if (!error) return void server.emit("listening");
    binding.place = undefined;
    updateHold(server);
    server.emit("error", error);
  };
  run.cursor[0] = site;
  tick(API, announce, server.listeners("listening")[0] ?? null);
}

/** @type {Record<PropertyKey, any> & ThisType<any>} */
const members = {
  /** @param {any[]} args */
  listen(...args) {
    if (this.listening)
      throw coded("ERR_SERVER_ALREADY_LISTEN", "Listen method has been called more than once without closing.");
    const [site, binding, place] = [run.cursor[0], bindingOf(this), { ...readPlace(args) }];
    const attempt = ++binding.attempt;
    if (isCallback(args.at(-1))) this.once("listening", args.at(-1));
    const signal = signalOf(place);
    if (signal?.aborted) tick(API, () => this.close());
    else signal?.addEventListener("abort", () => this.close(), require("../common/event-target.js").INTERNAL);
    host.leaveOpen();
    for (const listener of listenersOf(this)) host.noteHandedOver(siteOf(listener));
    lookUp(place.host, () => attempt === binding.attempt && bind(this, place, site));
    return this;
  },
  /** @param {unknown} [callback] */
  close(callback) {
    const binding = bindingOf(this);
    const errors = this.listening ? [] : [coded("ERR_SERVER_NOT_RUNNING", "Server is not running.")];
    if (isCallback(callback)) this.once("close", () => callback.apply(this, errors));
    binding.attempt++;
    binding.place = undefined;
    updateHold(this);
    tick("server.close", () => this.emit("close"), callback ?? null);
    return this;
  },
  address() {
    const { place } = bindingOf(this);
    if (!place || place.path) return place?.path ?? null;
    const port = place.port && !run.isUnknown(place.port) ? Number(place.port) : 0;
    const address = isIP(place.host) ? place.host : place.host ? "127.0.0.1" : "::";
    const isGuess = address !== place.host && !host.isPackageCalling();
    return {
      address: isGuess ? unknownData("the server's address", { type: "string", exists: true }) : address,
      family: isGuess ? unknownData("the address family", { type: "string", exists: true }) : `IPv${isIP(address)}`,
      port: port || unknownData("the server's port", { type: "number", exists: true }),
    };
  },
  get listening() {
    return bindingOf(this)?.place !== undefined;
  },
  /** @param {Function} callback */
  getConnections(callback) {
    const count = unknownData("the number of connections", { type: "number", least: 0, isInteger: true });
    tick("server.getConnections", () => callback(null, count), callback);
    return this;
  },
  ref() {
    bindingOf(this).isReferenced = true;
    updateHold(this);
    return this;
  },
  unref() {
    bindingOf(this).isReferenced = false;
    updateHold(this);
    return this;
  },
  async [Symbol.asyncDispose]() {
    if (this.listening) await new NativePromise((resolve) => this.close(resolve));
  },
};

const Server = streamClass(
  "Server",
  EventEmitter,
  (server, ...args) => {
    EventEmitter.call(server);
    servers.set(server, { attempt: 0, isReferenced: true });
    if (typeof args.at(-1) === "function") server.on("connection", args.at(-1));
  },
  members,
);

/** @param {any} server @returns {Function[]} */
const listenersOf = (server) => CLIENT_EVENTS.flatMap((event) => server.listeners(event));

fixtures.add(Server.prototype, {
  follow: (reach, server) => void (run.isSettingUp || reach.addAll(Object.values(server._events ?? {}), false)),
});

/** The program may be its own server's client. @param {string} name */
function mayCallOwnServer(name) {
  for (const [server, { attempt }] of servers) if (attempt > 0) handOver(name, listenersOf(server), "listener");
}

run.beforeFetch = (url) => {
  const isElsewhere = typeof url === "string" && /^\w+:\/\/(?!localhost|127\.|0\.0\.0\.0)[^/[]*\./.test(url);
  if (!isElsewhere) mayCallOwnServer("a request to this server");
};

/** Members of a module that open a connection. @param {string} module @param {string[]} names */
function clients(module, names) {
  /** @param {string} name */
  const client = (name) =>
    function (/** @type {unknown[]} */ ...args) {
      mayCallOwnServer("a request to this server");
      return unknown(`${module}.${name}`, { exists: true })(...args);
    };
  return Object.fromEntries(names.map((name) => [name, client(name)]));
}

/** @param {(text: unknown) => unknown} test */
const tolerant = (test) => (/** @type {unknown} */ text) => (run.isUnknown(text) ? unknownData(text) : test(text));

const net = {
  ...clients("net", ["connect", "createConnection"]),
  Server,
  createServer: (/** @type {unknown[]} */ ...args) => new Server(...args),
  isIP: tolerant(isIP),
  isIPv4: tolerant((text) => isIP(text) === 4),
  isIPv6: tolerant((text) => isIP(text) === 6),
};
lazily(net, { Stream: () => Reflect.get(net, "Socket") });
unmodelled(
  net,
  "net",
  `BlockList BoundSocket Socket SocketAddress getDefaultAutoSelectFamily getDefaultAutoSelectFamilyAttemptTimeout
  setDefaultAutoSelectFamily setDefaultAutoSelectFamilyAttemptTimeout`,
);

module.exports = { Server, clients, isCallback, net, servers };
