// `fetch`, which sends nothing: after an unknown delay a request fails, or gets an unknown status and body.

const run = require("../language/run.js");
const differences = require("./differences.js");
const { isAtMost, mayFail, unknownData } = require("../unknown/index.js");
const { NativePromise, follow } = require("../language/promises.js");
const { cancel, task } = require("../language/scheduling.js");

const LIKELIEST_DELAY = 20;
const { parse, stringify } = JSON;

/** @param {unknown} init */
const headersFrom = (init) => new (require("./headers.js").Headers)(init);

/** @param {(reason: unknown) => void} reject @param {unknown} reason */
const fail = (reject, reason) => afterRounds(differences.fetchFailureRounds, () => reject(reason));

/**
 * A promise that the network settles, unless `signal` aborts first.
 * @param {string} api
 * @param {unknown} signal
 * @param {number} delay
 * @param {() => unknown} result
 */
function arrival(api, signal, delay, result) {
  return new NativePromise((resolve, reject) => {
    /** @param {unknown} reason */
    const abort = (reason) => {
      cancel(ticket);
      fail(reject, reason);
    };
    const watch = signal ? require("./abort.js").whenAborted(signal, abort) : undefined;
    if (watch?.isAborted) return fail(reject, watch.reason);
    const arrive = () => {
      watch?.forget();
      const error = mayFail(api, site);
      if (error) fail(reject, error);
      else resolve(result());
    };
    const [site] = run.cursor;
    const ticket = task(api, "io", arrive, { delay });
  });
}

/** @typedef {{ content: unknown, isUsed: boolean, isRemote?: boolean, signal?: unknown }} BodyState */
/** @type {WeakMap<object, BodyState>} */
const bodies = new WeakMap();
const bodyOf = /** @type {(owner: unknown) => BodyState} */ (bodies.get.bind(bodies));

/** @param {Body} owner @param {string} method @param {(text: string) => unknown} [convert] */
function read(owner, method, convert) {
  const body = bodyOf(owner);
  const { content, isRemote } = body;
  const api = `response.${method}()`;
  if (body.isUsed) return NativePromise.reject(new TypeError("Body is unusable: Body has already been read"));
  body.isUsed = content !== null;
  const text = content ?? "";
  const result = () => (convert && typeof text === "string" && !isRemote ? convert(text) : unknownData(api));
  if (isRemote || Object(content) === content) return arrival(api, body.signal, 1, result);
  return new NativePromise((resolve, reject) => {
    const settle = () => {
      try {
        resolve(result());
      } catch (error) {
        reject(error);
      }
    };
    if (differences.bodyReadRounds) afterRounds(differences.bodyReadRounds(content === null), settle);
    else if (content === null) settle();
    else task(api, "dom", settle);
  });
}

/** @param {number} rounds @param {() => void} callback */
function afterRounds(rounds, callback) {
  if (rounds === 0) callback();
  else follow(NativePromise.resolve(), () => afterRounds(rounds - 1, callback), callback);
}

class Body {
  /** @param {unknown} content */
  constructor(content = null) {
    bodies.set(this, { content, isUsed: false });
  }

  get body() {
    return bodyOf(this).content === null ? null : unknownData("response.body", { exists: true, isData: false });
  }

  get bodyUsed() {
    return bodyOf(this).isUsed;
  }

  text() {
    return read(this, "text", (text) => text);
  }

  json() {
    return read(this, "json", parse);
  }

  get [Symbol.toStringTag]() {
    return this.constructor.name;
  }
}
for (const method of ["arrayBuffer", "blob", "bytes", "formData"]) {
  Reflect.set(
    Body.prototype,
    method,
    /** @this {Body} */ function () {
      return read(this, method);
    },
  );
}

/** The error for a request that has a body and may not. What is unknown passes. @param {any} input @param {any} init */
function misplacedBody(input, init) {
  const base = input instanceof Request ? input : undefined;
  const method = init?.method ?? (run.isUnknown(input) ? input : (base?.method ?? "GET"));
  const body = init?.body ?? bodyOf(base)?.content ?? null;
  if (body === null || run.isUnknown(body) || run.isUnknown(method) || !/^(get|head)$/i.test(method)) return undefined;
  return new TypeError("Request with GET/HEAD method cannot have body.");
}

class Request extends Body {
  /** @param {any} input @param {any} [init] */
  constructor(input, init) {
    const error = misplacedBody(input, init);
    if (error) throw error;
    const base = input instanceof Request ? input : undefined;
    super(init?.body ?? bodyOf(base)?.content);
    const method = init?.method ?? base?.method ?? "GET";
    /** @type {unknown} */
    this.url =
      base?.url ?? (run.isUnknown(input) || /^\w+:/.test(input) ? (input.href ?? input) : unknownData("request.url"));
    /** @type {string} */
    this.method = method.toUpperCase();
    this.headers = headersFrom(init?.headers ?? base?.headers);
    /** @type {unknown} */
    this.signal = init?.signal ?? base?.signal ?? new (require("./abort.js").AbortController)().signal;
  }

  clone() {
    return new Request(this);
  }
}

class Response extends Body {
  /** @type {ResponseInit} */
  #init;
  /** @type {unknown} */
  #headers;

  /** @typedef {{ status?: number, ok?: unknown, statusText?: string, headers?: unknown }} ResponseInit */
  /** @param {unknown} [content] @param {ResponseInit} [init] */
  constructor(content, init) {
    super(content);
    this.#init = init ?? {};
    this.status = init?.status ?? 200;
    this.ok = run.isUnknown(this.status)
      ? (init?.ok ?? unknownData("response.ok"))
      : this.status >= 200 && this.status < 300;
    this.statusText = init?.statusText ?? "";
  }

  get headers() {
    if (bodyOf(this).isRemote) return (this.#headers ??= unknownData("response.headers", { exists: true }));
    return (this.#headers ??= headersFrom(this.#init.headers));
  }

  get url() {
    return bodyOf(this).isRemote ? unknownData("response.url") : "";
  }

  get type() {
    return bodyOf(this).isRemote ? unknownData("response.type") : "default";
  }

  get redirected() {
    return bodyOf(this).isRemote ? unknownData("response.redirected", { isLikelyTruthy: false }) : false;
  }

  clone() {
    if (this.bodyUsed) throw new TypeError("Response body is already used");
    const copy = new Response(null, this.#init);
    bodies.set(copy, { ...bodyOf(this) });
    return copy;
  }

  /** @param {unknown} data @param {ResponseInit} [init] */
  static json(data, init) {
    return new Response(stringify(data), { headers: { "content-type": "application/json" }, ...init });
  }

  static error() {
    return new Response(null, { status: 0 });
  }

  /** @param {unknown} location */
  static redirect(location, status = 302) {
    return new Response(null, { status, headers: { location } });
  }
}

/** What a server answers with. In the main run all is well. */
function remoteStatus() {
  const status = unknownStatus("response.status");
  return {
    status,
    ok: isAtMost("response.ok", status, 299),
    statusText: unknownData("response.statusText", { type: "string", likely: { value: "OK" } }),
  };
}

/** @param {string} name */
const unknownStatus = (name) =>
  unknownData(name, { type: "number", likely: { value: 200 }, least: 200, most: 599, isInteger: true });

/** @param {unknown} input @param {any} [init] */
function fetch(input, init) {
  run.beforeFetch?.(input instanceof Request ? input.url : input);
  // A signal among unknown options is one more way to fail.
  const given = init?.signal ?? (input instanceof Request ? input.signal : undefined);
  // A request follows the signal, so it fails only after the signal's own listeners have run.
  const signal = given && !run.isUnknown(given) ? require("./abort.js").AbortSignal.any([given]) : undefined;
  // A file that is only guessed to be Node's is a page's script if it asks for a relative URL.
  if (
    !differences.hasBaseUrl &&
    run.settings.explicitRuntime &&
    typeof input === "string" &&
    !/^\s*[a-z][\w+.-]*:/i.test(input)
  ) {
    return new NativePromise((_, reject) => fail(reject, new TypeError(`Failed to parse URL from ${input}`)));
  }
  const error = misplacedBody(input, init);
  if (error) return new NativePromise((_, reject) => fail(reject, error));
  return arrival("fetch", signal, LIKELIEST_DELAY, () => {
    const response = new Response("", remoteStatus());
    Object.assign(bodyOf(response), { isRemote: true, signal });
    return response;
  });
}

module.exports = { LIKELIEST_DELAY, Request, Response, fetch, unknownStatus };
