// `URL` and `URLSearchParams`. The simulator parses URLs, as the standard says.

const host = require("../host.js");
const run = require("../language/run.js");
const { textOfUtf8Binary, utf8Binary } = require("./bytes.js");
const differences = require("./differences.js");
const { EntryList, storeOf, update } = require("./entry-list.js");
const { coded } = require("./errors.js");
const { INSPECT, becomeUnknown, findUnknown, leaveUnknown, nameClasses, tolerateUnknowns } = require("./partial.js");
const { doubt } = require("../unknown/index.js");

/** @typedef {import("../host.js").UrlPart} UrlPart */
/** @typedef {import("../host.js").UrlParts} UrlParts */
/** @typedef {import("./entry-list.js").Entry} Entry */

/** @type {UrlPart[]} */
const PARTS = ["protocol", "username", "password", "host", "hostname", "port", "pathname", "search", "hash"];

/** @param {unknown} value */
const toText = (value) => `${value}`.toWellFormed();

/** @param {string} text */
const encodeField = (text) =>
  encodeURIComponent(text.toWellFormed())
    .replace(/[!'()~]/g, escape)
    .replaceAll("%20", "+");

/** Unlike `decodeURIComponent`, this takes malformed escapes. @param {string} text */
const decodeField = (text) =>
  textOfUtf8Binary(utf8Binary(text.replaceAll("+", " ")).replace(/%[\da-f]{2}/gi, unescape));

/** @param {string} search @returns {Entry[]} */
function parseQuery(search) {
  return search
    .replace(/^\?/, "")
    .split("&")
    .filter((pair) => pair !== "")
    .map((pair) => {
      const [name, ...value] = pair.split("=");
      return [decodeField(name), decodeField(value.join("="))];
    });
}

class URLSearchParams extends EntryList {
  /** @param {any} [init] */
  constructor(init = "") {
    super(toText);
    if (findUnknown([init])) {
      becomeUnknown(this, init);
    } else if (Object(init) !== init) {
      storeOf(this).entries = parseQuery(`${init}`);
    } else {
      for (const pair of init[Symbol.iterator] ? init : Object.entries(init)) {
        if (findUnknown([pair]) || (typeof pair === "object" && pair?.length === 2)) this.append(pair[0], pair[1]);
        else throw coded("ERR_INVALID_TUPLE", "Each query pair must be an iterable [name, value] tuple", TypeError);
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
    return storeOf(this)
      .entries.map((entry) => entry.map(encodeField).join("="))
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
function parse(input, base) {
  const [text, baseText] = [toText(input), base === undefined ? undefined : toText(base)];
  const parts = host.parseUrl(text, baseText);
  if (parts) return parts;
  // The runtimes take some hosts that the parser refuses, such as malformed Punycode.
  const disputed = differences.mayAllowSpaceInHost ? /xn--|(?<=\w) (?=\w)(?<=\/\/.*)/gi : /xn--/gi;
  if (host.parseUrl(text.replace(disputed, "x"), baseText)) doubt("model", "whether an unusual URL is valid");
  return undefined;
}

/** @param {unknown} input @param {unknown} [base] */
function parseOrThrow(input, base) {
  const parts = parse(input, base);
  if (!parts) throw Object.assign(coded("ERR_INVALID_URL", "Invalid URL", TypeError), { input });
  return parts;
}

class URL {
  #parts = /** @type {UrlParts} */ ({});
  #params = new URLSearchParams();

  /** @param {unknown} input @param {unknown} [given] */
  constructor(input, given) {
    const onChange = () => void (this.#parts = host.changeUrl(this.#parts.href, "search", this.#params.toString()));
    Object.assign(storeOf(this.#params), { owner: this, onChange });
    const base = run.isUnknown(given) ? (run.samples?.scene()?.base ?? given) : given;
    const source = findUnknown([input, base]);
    if (source) {
      require("../unknown/failures.js").mayAlwaysRefuse("new URL()", base === undefined ? input : undefined);
      require("../unknown/index.js").mayThrow("new URL()");
      becomeUnknown(this.#params, source);
      becomeUnknown(this, source);
    } else this.#adopt(parseOrThrow(input, base));
  }

  /** @param {unknown} input @param {unknown} [base] */
  static canParse(input, base) {
    return parse(input, base) !== undefined;
  }

  /** @param {unknown} input @param {unknown} [base] */
  static parse(input, base) {
    const parts = parse(input, base);
    return parts ? new URL(parts.href) : null;
  }

  /** @param {UrlParts} parts */
  #adopt(parts) {
    if (parts.search !== this.#parts.search) storeOf(this.#params).entries = parseQuery(parts.search);
    this.#parts = parts;
  }

  static {
    for (const part of PARTS) {
      Object.defineProperty(this.prototype, part, {
        /** @this {URL} */
        get() {
          return this.#parts[part];
        },
        /** @this {URL} */
        set(value) {
          this.#adopt(host.changeUrl(this.#parts.href, part, toText(value)));
        },
        configurable: true,
      });
    }
  }

  get href() {
    return this.#parts.href;
  }

  set href(value) {
    this.#adopt(parseOrThrow(value));
  }

  get origin() {
    return this.#parts.origin;
  }

  get searchParams() {
    return this.#params;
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
  becomeUnknown(url.searchParams, source);
  becomeUnknown(url, source);
});
leaveUnknown(URL, "URL", "createObjectURL revokeObjectURL");
nameClasses({ URL, URLSearchParams });

module.exports = { URL, URLSearchParams };
