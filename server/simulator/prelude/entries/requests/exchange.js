// One request and its response, from the moment it arrives to the moment both have closed.

const host = require("../../host.js");
const { runNow, task, tick } = require("../../language/scheduling.js");
const { IncomingMessage, Socket, connectionReset } = require("../../node/http/incoming.js");
const { settingsOf } = require("../../node/http/index.js");
const { API, ServerResponse, close } = require("../../node/http/response.js");
const { words } = require("../../node/members.js");
const fixtures = require("../../unknown/fixtures.js");
const { isOwn, kindOf } = require("../../unknown/functions.js");
const { isObject } = require("../../unknown/objects.js");
const { departs } = require("../../unknown/questions.js");
const { factsOf, isUnknown } = require("../../unknown/value.js");
const { Body } = require("./body.js");
const { accessor, data, hide, likelyText, restore } = require("./doors.js");
const { Members } = require("./members.js");

/** @typedef {Exchange} Open */

/** To packages, these are not sent. They only change what is written in the response. */
const UNSENT = words(`accept accept-charset accept-language accept-version cache-control content-encoding expect
  forwarded if-match if-modified-since if-none-match if-range if-unmodified-since pragma range referer referrer te
  transfer-encoding upgrade user-agent x-forwarded-for x-forwarded-host x-forwarded-proto`);

/** @param {any} emitter @param {string[]} events */
const isHeardByProject = (emitter, events) =>
  events.some((event) => emitter.listeners(event).some((/** @type {any} */ it) => !isUnknown(it) && isOwn(it)));

class Exchange {
  members = new Members();
  /** Whether code out of sight has routed the request before, so that its address and its members may be any. */
  isPartial = false;
  /** The names of parsers that the framework runs by itself. @type {string[]} */
  parsers = [];
  /** Whether the framework may answer 304 in place of 200. */
  mayBeCached = false;
  headers = data("req.headers", { exists: true, type: "object" });
  query = data("req.query", { exists: true });
  /** @type {Map<string, unknown>} */
  #params = new Map();
  #anyMethod = likelyText("req.method", () => "GET");

  /** @param {import("./routes.js").Route} route */
  constructor(route) {
    const { isSecure = false, options } = settingsOf.get(Object(route.server)) ?? {};
    this.route = route;
    this.method = route.method;
    this.socket = new Socket(route.server, isSecure);
    const req = (this.req = new (options?.IncomingMessage ?? IncomingMessage)(this.socket));
    const res = (this.res = new (options?.ServerResponse ?? ServerResponse)(req));
    res.assignSocket(this.socket);
    res.on("finish", () => this.#finish());
    this.socket.on("close", () => res.writableFinished || req.destroy(connectionReset()));
    this.parsers = route.chain.filter((handler) => handler.isPackages).map((handler) => handler.name);
    this.body = new Body(req, this.parsers);
    this.#hideRequest();
    this.#hideStatus();
    this.watch(IncomingMessage.prototype, "req", false);
    this.watch(ServerResponse.prototype, "res", true);
  }

  /** @param {any} server @param {number} site */
  send(server, site) {
    const { req, res, route, socket, body } = this;
    const schedule = (/** @type {() => void} */ step) => task("http request", "io", step, { handler: null, site });
    const receive = () => {
      runNow("task", 0, () => {
        try {
          server.emit("request", req, res);
        } finally {
          body.advance();
        }
      });
      runNow("task", 0, () => body.advance());
      if (!res.finished && isHeardByProject(req, ["aborted", "error"]) && departs("fails", "the connection", site))
        schedule(() => res.finished || socket.destroy());
    };
    // A parser asks for the method, and packages get a real one.
    if (!route.step && this.parsers.length > 0 && departs("true", "req.method === 'POST'", site)) this.method = "POST";
    Object.assign(body, { site, isAbsent: () => this.#lacksBody() });
    socket.server = server;
    if (!isHeardByProject(server, ["connection"]) || departs("true", "the connection is open already", site))
      return schedule(receive);
    schedule(() => (schedule(receive), server.emit("connection", socket)));
  }

  /** Without a route, code that reads the body has not ruled out that there is one, unless it has asked for the method. */
  #lacksBody() {
    const isOpen = !this.route.step && this.parsers.length === 0 && !this.res.finished;
    return /^(GET|HEAD)$/.test(isOpen ? `${factsOf(this.#anyMethod).equals?.value}` : this.method);
  }

  #finish() {
    const { req, res } = this;
    const isHeard = req.listenerCount("end") + req.listenerCount("close") > 0;
    // A body that nobody has read is thrown away.
    if (isHeard && !req._readableState.readsAhead && !req.readableFlowing) {
      req.removeAllListeners("data");
      if (req.complete && req.readableLength === 0) req.read(0);
      else req.resume();
    }
    res.detachSocket();
    tick(API, () => close(res), res.listeners("close").at(-1) ?? null);
  }

  #hideRequest() {
    const { req, route, body } = this;
    const framing = {
      ...Object.fromEntries(UNSENT.map((name) => [name, undefined])),
      host: "localhost",
      connection: "keep-alive",
      get "content-type"() {
        return body.choose().type;
      },
      get "content-length"() {
        return body.choose().text?.length.toString();
      },
    };
    req.headers = data("req.headers", { exists: true, type: "object", known: framing });
    req.url = route.path;
    accessor(
      req,
      "method",
      () => this.method,
      (value) => void (this.method = `${value}`),
    );
    hide(req, "req", "headers", () => this.headers);
    hide(req, "req", "headersDistinct rawHeaders trailers");
    hide(req, "req", "url", (name, real) => this.address(name, real));
    if (!route.step)
      hide(req, "req", "method", (name, real) => (this.method === "GET" ? this.#anyMethod : likelyText(name, real)));
  }

  /** A part of the request line. @param {string} name @param {() => unknown} real */
  address(name, real) {
    return this.isPartial ? data(name, { type: "string", exists: true }) : likelyText(name, real);
  }

  /** Whether the route alone tells the path. */
  get isPathKnown() {
    const { step, path, pattern } = this.route;
    return step !== undefined && path === pattern && !path.includes("/~") && !this.isPartial;
  }

  #hideStatus() {
    const { res } = this;
    const cached = data("res.statusCode", {
      type: "number",
      isInteger: true,
      least: 200,
      most: 304,
      likely: { value: 200 },
    });
    let status = res.statusCode;
    const forProject = () =>
      status === 200 && res.finished && this.mayBeCached && this.method === "GET" ? cached : restore(status);
    accessor(
      res,
      "statusCode",
      () => (host.isPackageCalling() ? status : forProject()),
      (value) => void (status = value),
    );
  }

  /**
   * Keeps objects of the request real, and lets them have members that code out of sight gave them.
   * @param {object} prototype
   * @param {string} label
   * @param {boolean} canAnswer Whether whoever holds one can send the response.
   */
  watch(prototype, label, canAnswer) {
    const { req, res, members } = this;
    const write = () => {
      this.openUp();
      if (canAnswer) hide(res, "res", "headersSent statusCode writableEnded writableFinished");
    };
    members.watch(prototype, label);
    fixtures.add(prototype, {
      follow(reach, _owner, mayChange) {
        const listeners = Object.values((canAnswer ? res : req)._events).flat();
        reach.addAll(
          listeners.filter((it) => isUnknown(it) || kindOf(it) !== "prelude"),
          false,
        );
        reach.addAll(members.values, mayChange);
        if (mayChange) reach.variables.push({ name: label, read: () => undefined, write, takesData: false });
      },
    });
  }

  /** Middleware may have put itself in front of `res.end`. */
  holdResponse() {
    this.socket.mayLag = true;
  }

  openUp() {
    this.members.open();
  }

  /** Makes what the framework parses out of the request unknown. @param {object} owner @param {string} label @param {string} names */
  hideParsed(owner, label, names) {
    const has = (/** @type {string} */ name) => words(names).includes(name);
    if (has("query"))
      this.#replace(
        owner,
        "query",
        () => this.query,
        () => this.query,
      );
    if (has("params"))
      this.#replace(
        owner,
        "params",
        (params) => this.#hideParams(params, label),
        () => undefined,
      );
    if (!has("body")) return;
    const [parsed, unparsed] = [data(`${label}.body`, { exists: true }), data(`${label}.body`)];
    const initial = () => (host.isPackageCalling() && !this.isPartial ? undefined : unparsed);
    this.#replace(owner, "body", (value) => (value === undefined || isUnknown(value) ? value : parsed), initial);
  }

  /** @param {object} owner @param {string} key @param {(value: any) => unknown} convert For what a package stores. @param {() => unknown} initial */
  #replace(owner, key, convert, initial) {
    /** @type {unknown} */
    let stored;
    accessor(
      owner,
      key,
      () => stored ?? initial(),
      (value) => void (stored = host.isPackageCalling() ? convert(value) : value),
    );
  }

  /** The names are real, since the router reads them back. @param {any} params @param {string} label */
  #hideParams(params, label) {
    if (!isObject(params) || isUnknown(params)) return params;
    const mayLack = /[?{]/.test(this.route.pattern);
    for (const [key, value] of Object.entries(params).filter((entry) => !isUnknown(entry[1]))) {
      const traits = mayLack ? {} : { exists: key !== "*" && key !== "0", type: typeof value };
      if (!this.#params.has(key)) this.#params.set(key, data(`${label}.params.${key}`, traits));
      params[key] = this.#params.get(key);
    }
    if (this.isPartial) this.members.watch(params, `${label}.params`);
    return params;
  }
}

module.exports = { Exchange };
