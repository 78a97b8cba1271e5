// The URL standard's parser, short of international domains, IPv6, unusual IPv4 and drive letters.

const run = require("../language/run.js");
const { textOfUtf8Binary, utf8Binary } = require("./bytes.js");

/**
 * @typedef {object} Parts
 * @property {string} scheme
 * @property {string} username
 * @property {string} password
 * @property {string | undefined} host
 * @property {string} port
 * @property {string} path
 * @property {string | undefined} query
 * @property {string | undefined} fragment
 */
/** @typedef {Parts | "invalid" | "unmodelled"} Result */

const DEFAULT_PORTS = new Map([
  ["http", "80"],
  ["https", "443"],
  ["ws", "80"],
  ["wss", "443"],
  ["ftp", "21"],
  ["file", ""],
]);
const BYTE = "(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)";
const PLAIN_ADDRESS = new RegExp(`^(?:(?:${BYTE}\\.){3}${BYTE}|\\[::1?\\])$`);

/** What each part escapes. */
const ESCAPED = {
  opaque: /[^ -~]+/g,
  fragment: /[^!-~]+|["<>`]/g,
  query: /[^!-~]+|["#<>]/g,
  specialQuery: /[^!-~]+|["#<>']/g,
  path: /[^!-~]+|["#<>?^`{}]/g,
  user: /[^!-~]+|["#<>?^`{}/:;=@[\\\]|]/g,
  form: /[^\w*. -]+/g,
};

/** @param {string} text @param {keyof typeof ESCAPED} part */
function percentEncode(text, part) {
  const toEscape = (/** @type {string} */ byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0")}`;
  return text.replace(ESCAPED[part], (found) => utf8Binary(found).replace(/./gs, toEscape));
}

/** @param {string} text */
function percentDecode(text) {
  return textOfUtf8Binary(
    utf8Binary(text).replace(/%([\da-f]{2})/gi, (_, hex) => String.fromCharCode(parseInt(hex, 16))),
  );
}

/** @param {string} scheme */
const isSpecial = (scheme) => DEFAULT_PORTS.has(scheme);
/** @param {Parts} url */
const isOpaque = (url) => url.host === undefined && !url.path.startsWith("/");

/** @param {string} path Empty, or starting with a slash. */
function normalizePath(path) {
  const segments = path.split("/").slice(1);
  const kept = [];
  for (const [index, segment] of segments.entries()) {
    const dots = segment.replace(/%2e/gi, ".");
    if (dots === "..") kept.pop();
    if (dots !== "." && dots !== "..") kept.push(`/${percentEncode(segment, "path")}`);
    else if (index === segments.length - 1) kept.push("/");
  }
  return kept.join("");
}

/** @param {Parts} url @param {string} authority @returns {Result} */
function withAuthority(url, authority) {
  const [, user, name, port = ""] = /^(?:(.*)@)?(\[.*\]|[^:]*)(?::(.*))?$/s.exec(authority) ?? [];
  const needsHost = user !== undefined || authority.includes(":") || (isSpecial(url.scheme) && url.scheme !== "file");
  if (!/^\d*$/.test(port) || +port > 65535 || (name === "" && needsHost)) return "invalid";
  if (url.scheme === "file" && needsHost) return "unmodelled";
  if (!PLAIN_ADDRESS.test(name)) {
    // Chromium escapes a space in a host.
    if (name.includes(" ") && run.settings.runtime === "node") return "invalid";
    if (/[^!-~]|^\[|%|xn--|\*|(?:^|\.)(?:\d+|0x[\da-f]*)\.?$/i.test(name)) return "unmodelled";
    if (/[<>[\\\]^|]/.test(name)) return "invalid";
  }
  const [, username = "", password = ""] = /^([^:]*):?(.*)$/s.exec(user ?? "") ?? [];
  const host = isSpecial(url.scheme) ? name.toLowerCase() : name;
  if (url.scheme === "file" && host === "localhost") return "unmodelled";
  return {
    ...url,
    username: percentEncode(username, "user"),
    password: percentEncode(password, "user"),
    host,
    port: port === "" || `${+port}` === DEFAULT_PORTS.get(url.scheme) ? "" : `${+port}`,
  };
}

/** @param {string} input @param {Parts} [base] @returns {Result} */
function parse(input, base) {
  const text = input.replace(/^[^!-\uffff]+|[^!-\uffff]+$|[\t\n\r]/g, "");
  const [, given, rawPath, query, fragment] =
    /^(?:([a-z][a-z\d+.-]*):)?([^?#]*)(?:\?([^#]*))?(?:#(.*))?$/is.exec(text) ?? [];
  const scheme = given?.toLowerCase() ?? base?.scheme;
  if (scheme === undefined || (!given && base && isOpaque(base) && !text.startsWith("#"))) return "invalid";
  const special = isSpecial(scheme);
  const parent = base?.scheme === scheme && (special || !given) ? base : undefined;
  const rest = special ? rawPath.replaceAll("\\", "/") : rawPath;
  if (scheme === "file" && /(?:^|\/)[a-z][:|](?:\/|$)/i.test(`${parent?.path}/${rest}`)) return "unmodelled";

  /** @type {Parts} */
  const url = {
    scheme,
    username: "",
    password: "",
    host: scheme === "file" ? "" : undefined,
    port: "",
    path: "",
    ...parent,
    query: query && percentEncode(query, special ? "specialQuery" : "query"),
    fragment: fragment && percentEncode(fragment, "fragment"),
  };
  const isWeb = special && scheme !== "file";
  if (rest.startsWith("//") || (isWeb && !parent)) {
    const [, authority, path] = (isWeb ? /^\/*([^/]*)(.*)$/s : /^\/\/([^/]*)(.*)$/s).exec(rest) ?? [];
    return withAuthority({ ...url, path: normalizePath(path || (special ? "/" : "")) }, authority);
  }
  if (rest.startsWith("/")) return { ...url, path: normalizePath(rest) };
  if (parent && rest === "") return { ...url, query: url.query ?? parent.query };
  if (parent || special) return { ...url, path: normalizePath(`${url.path.replace(/\/[^/]*$/, "")}/${rest}`) };
  return { ...url, path: percentEncode(rest, "opaque").replace(/ $/, "%20") };
}

/** @param {Parts} url */
const hostAndPort = ({ host = "", port }) => (port ? `${host}:${port}` : host);

/** @param {Parts} url */
function serialize(url) {
  const { scheme, username, password, host, path, query, fragment } = url;
  const user = username || password ? `${username}${password && `:${password}`}@` : "";
  const authority = host === undefined ? (path.startsWith("//") ? "/." : "") : `//${user}${hostAndPort(url)}`;
  const search = query === undefined ? "" : `?${query}`;
  return `${scheme}:${authority}${path}${search}${fragment === undefined ? "" : `#${fragment}`}`;
}

module.exports = { hostAndPort, isOpaque, isSpecial, normalizePath, parse, percentDecode, percentEncode, serialize };
