// `URL` and `URLSearchParams`.

const host = require("../host.js");
const run = require("../language/run.js");
const { EntryList, storeOf, update } = require("./entry-list.js");
const {
  INSPECT,
  codedError,
  dissolve,
  findUnknown,
  leaveUnknown,
  nameClasses,
  tolerateUnknowns,
} = require("./partial.js");
const { unknownData } = require("../unknown/index.js");
const {
  hostAndPort,
  isOpaque,
  isSpecial,
  normalizePath,
  parse,
  percentDecode,
  percentEncode,
  serialize,
} = require("./url-parser.js");

/** @typedef {import("./url-parser.js").Parts} Parts */
/** @typedef {import("./entry-list.js").Entry} Entry */

/** @param {string} query @returns {Entry[]} */
function parseQuery(query) {
  return query
    .replaceAll("+", " ")
    .split("&")
    .filter((pair) => pair !== "")
    .map((pair) => {
      const [name, ...value] = pair.split("=");
      return [percentDecode(name), percentDecode(value.join("="))];
    });
}

class URLSearchParams extends EntryList {
  /** @param {any} [init] */
  constructor(init = "") {
    super((value) => `${value}`.toWellFormed());
    if (findUnknown([init])) {
      dissolve(this, init);
    } else if (Object(init) !== init) {
      storeOf(this).entries = parseQuery(`${init}`.replace(/^\?/, ""));
    } else {
      for (const pair of init[Symbol.iterator] ? init : Object.entries(init)) {
        if (findUnknown([pair]) || (typeof pair === "object" && pair?.length === 2)) this.append(pair[0], pair[1]);
        else
          throw codedError(TypeError, "ERR_INVALID_TUPLE", "Each query pair must be an iterable [name, value] tuple");
      }
    }
  }

  get size() {
    return storeOf(this).entries.length;
  }

  sort() {
    update(this, (entries) => entries.toSorted(([left], [right]) => (left < right ? -1 : +(left > right))));
  }

  toString() {
    const encode = (/** @type {string} */ text) => percentEncode(text, "form").replaceAll(" ", "+");
    return storeOf(this)
      .entries.map((entry) => entry.map(encode).join("="))
      .join("&");
  }

  /** @param {number} _depth @param {object} _options @param {(value: unknown) => string} show */
  [INSPECT](_depth, _options, show) {
    const pairs = this.entries()
      .take(100)
      .map((entry) => entry.map((text) => show(text)).join(" => "))
      .toArray();
    return `URLSearchParams {${pairs.length > 0 ? ` ${pairs.join(", ")} ` : ""}}`;
  }
}

/** @param {unknown} input @param {unknown} base */
function resolve(input, base) {
  const parent = base === undefined ? undefined : parse(`${base}`);
  return typeof parent === "string" ? parent : parse(`${input}`, parent);
}

/** @param {unknown} input @param {unknown} [base] */
function resolveOrThrow(input, base) {
  const result = resolve(input, base);
  if (result === "invalid") throw Object.assign(codedError(TypeError, "ERR_INVALID_URL", "Invalid URL"), { input });
  if (result === "unmodelled") host.assume("model", "whether an unusual URL is valid", run.cursor[0]);
  return result;
}

/** @param {unknown} value */
const setterText = (value) => `${value}`.replace(/[\t\n\r]/g, "");

class URL {
  #parts = /** @type {Parts} */ ({});
  #params = new URLSearchParams();

  /** @param {unknown} input @param {unknown} [base] */
  constructor(input, base) {
    const source = findUnknown([input, base]);
    const result = source ? "unmodelled" : resolveOrThrow(input, base);
    const onChange = () => void (this.#parts.query = this.#params.toString() || undefined);
    Object.assign(storeOf(this.#params), { owner: this, onChange });
    if (result === "unmodelled") this.#dissolve(source);
    else this.#adopt(result);
  }

  /** @param {unknown} input @param {unknown} [base] */
  static canParse(input, base) {
    const result = resolve(input, base);
    return result === "unmodelled" ? unknownData("URL.canParse()") : result !== "invalid";
  }

  /** @param {unknown} input @param {unknown} [base] */
  static parse(input, base) {
    const result = resolve(input, base);
    return result === "unmodelled" ? unknownData("URL.parse()") : result === "invalid" ? null : new URL(input, base);
  }

  /** @param {unknown} [source] */
  #dissolve(source = "an unusual URL") {
    dissolve(this.#params, source);
    dissolve(this, source);
  }

  /** @param {Parts} parts */
  #adopt(parts) {
    this.#parts = parts;
    storeOf(this.#params).entries = parseQuery(parts.query ?? "");
  }

  /**
   * Changes parts that must be parsed again. What a setter makes of an unusual value is unknown.
   * @param {Partial<Parts>} change
   */
  #reparse(change) {
    const result = this.#parts.host ? parse(serialize({ ...this.#parts, ...change })) : "unmodelled";
    if (typeof result === "string" || Object.values(change).some((text) => /[/\\?#@]/.test(text ?? "")))
      this.#dissolve();
    else this.#parts = result;
  }

  get href() {
    return serialize(this.#parts);
  }
  get protocol() {
    return `${this.#parts.scheme}:`;
  }
  get username() {
    return this.#parts.username;
  }
  get password() {
    return this.#parts.password;
  }
  get host() {
    return hostAndPort(this.#parts);
  }
  get hostname() {
    return this.#parts.host ?? "";
  }
  get port() {
    return this.#parts.port;
  }
  get pathname() {
    return this.#parts.path;
  }
  get search() {
    return this.#parts.query ? `?${this.#parts.query}` : "";
  }
  get searchParams() {
    return this.#params;
  }
  get hash() {
    return this.#parts.fragment ? `#${this.#parts.fragment}` : "";
  }

  get origin() {
    const { scheme } = this.#parts;
    if (scheme === "blob" || scheme === "file") return unknownData("url.origin");
    return isSpecial(scheme) ? `${scheme}://${this.host}` : "null";
  }

  set href(value) {
    const result = resolveOrThrow(value);
    if (result === "unmodelled") this.#dissolve();
    else this.#adopt(result);
  }

  set protocol(value) {
    const scheme = /^[a-z][a-z\d+.-]*(?=:|$)/i.exec(setterText(value))?.[0].toLowerCase();
    if (scheme === "file") this.#dissolve();
    else if (scheme && isSpecial(scheme) === isSpecial(this.#parts.scheme)) this.#reparse({ scheme });
  }

  set username(value) {
    this.#reparse({ username: percentEncode(`${value}`, "user") });
  }
  set password(value) {
    this.#reparse({ password: percentEncode(`${value}`, "user") });
  }
  set port(value) {
    this.#reparse({ port: setterText(value) });
  }

  set host(value) {
    const [, name, port] = /^(.*?)(?::(\d*))?$/s.exec(setterText(value)) ?? [];
    this.#reparse({ host: name, port: port || this.#parts.port });
  }

  set hostname(value) {
    if (setterText(value).includes(":")) this.#dissolve();
    else this.#reparse({ host: setterText(value) });
  }

  set pathname(value) {
    const special = isSpecial(this.#parts.scheme);
    const path = special ? setterText(value).replaceAll("\\", "/") : setterText(value);
    if (isOpaque(this.#parts)) return;
    this.#parts.path =
      path === "" && !special && this.#parts.host !== undefined ? "" : normalizePath(path.replace(/^\/?/, "/"));
  }

  set search(value) {
    const query = percentEncode(
      setterText(value).replace(/^\?/, ""),
      isSpecial(this.#parts.scheme) ? "specialQuery" : "query",
    );
    this.#adopt({ ...this.#parts, query: value === "" ? undefined : query });
  }

  set hash(value) {
    this.#parts.fragment = value === "" ? undefined : percentEncode(setterText(value).replace(/^#/, ""), "fragment");
  }

  toString() {
    return this.href;
  }

  toJSON() {
    return this.href;
  }

  /** @param {number} _depth @param {object} _options @param {(value: unknown) => string} show */
  [INSPECT](_depth, _options, show) {
    return `URL { href: ${show(this.href)} }`;
  }
}

tolerateUnknowns(URL);
tolerateUnknowns(URL.prototype, undefined, (url, source) => {
  dissolve(url.searchParams, source);
  dissolve(url, source);
});
leaveUnknown(URL, "URL", "createObjectURL revokeObjectURL");
nameClasses({ URL, URLSearchParams });

module.exports = { URL, URLSearchParams };
