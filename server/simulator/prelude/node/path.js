// `node:path`. What rests on an unknown value or on the working directory is unknown.

const host = require("../host.js");
const run = require("../language/run.js");
const { expectType } = require("./errors.js");
const { unmodelled } = require("./members.js");
const { mayRefuse, sameResult, unknownData, unknownObject } = require("../unknown/index.js");

/** @param {string} text */
function segments(text) {
  /** @type {string[]} */
  const kept = [];
  for (const part of text.split("/")) {
    if (part === ".." && kept.length > 0 && kept.at(-1) !== "..") kept.pop();
    else if (part !== "" && part !== "." && !(part === ".." && text.startsWith("/"))) kept.push(part);
  }
  return kept;
}

/** @param {string} text */
function normalize(text) {
  const body = segments(text).join("/");
  if (text.startsWith("/")) return `/${body}${body && text.endsWith("/") ? "/" : ""}`;
  return `${body || "."}${text.endsWith("/") ? "/" : ""}`;
}

/** @param {string[]} parts */
function resolve(...parts) {
  const root = parts.findLastIndex((part) => part.startsWith("/"));
  return root < 0 ? unknownObject("path.resolve()") : `/${segments(parts.slice(root).join("/")).join("/")}`;
}

/** @param {string} from @param {string} to */
function relative(from, to) {
  if (!from.startsWith("/") || !to.startsWith("/")) return unknownObject("path.relative()");
  const [up, down] = [segments(from), segments(to)];
  let shared = 0;
  while (shared < up.length && up[shared] === down[shared]) shared++;
  return [...up.slice(shared).fill(".."), ...down.slice(shared)].join("/");
}

/** @param {string} text */
function parse(text) {
  const root = text.startsWith("/") ? "/" : "";
  const trimmed = text.replace(/\/+$/, "");
  const slash = trimmed.lastIndexOf("/");
  const base = trimmed.slice(slash + 1);
  const dot = base === ".." ? 0 : base.lastIndexOf(".");
  const ext = dot > 0 ? base.slice(dot) : "";
  return {
    root,
    dir: slash > 0 ? trimmed.slice(0, slash) : root,
    base,
    ext,
    name: base.slice(0, base.length - ext.length),
  };
}

/** @type {Record<string, (...args: string[]) => unknown>} */
const functions = {
  normalize,
  parse,
  relative,
  resolve,
  basename(text, suffix) {
    const { base } = parse(text);
    return suffix && base !== suffix && base.endsWith(suffix) ? base.slice(0, -suffix.length) : base;
  },
  dirname: (text) => parse(text).dir || ".",
  extname: (text) => parse(text).ext,
  isAbsolute: (text) => text.startsWith("/"),
  join: (...parts) => normalize(parts.filter(Boolean).join("/")),
  toNamespacedPath: (text) => text,
};

/** @param {Record<string, string>} parts */
function format(parts) {
  if (run.isUnknown(parts) || Object.values(parts).some(run.isUnknown)) return unknownObject("path.format()");
  const { root = "", dir = "", name = "", ext = "", base } = parts;
  return `${dir || root}${dir && dir !== root ? "/" : ""}${base || name + ext.replace(/^[^.]/, ".$&")}`;
}

/** @param {Record<string, (...args: string[]) => unknown>} computations @param {Record<string, unknown>} members */
function withChecks(computations, members) {
  for (const [name, compute] of Object.entries(computations)) {
    const isVariadic = name === "join" || name === "resolve";
    members[name] = (/** @type {string[]} */ ...args) => {
      const source = args.find(run.isUnknown);
      if (source) mayRefuse("a path made of", args);
      const type = name === "isAbsolute" ? "boolean" : name === "parse" ? "object" : "string";
      if (source) return sameResult([name, ...args], () => unknownData(source, { type }));
      for (const arg of isVariadic ? args : [args[0]]) expectType("path", arg, "string");
      return compute(...args);
    };
  }
  return members;
}

const DATA = { isData: true, exists: true };
const posix = unmodelled(
  withChecks(functions, { sep: "/", delimiter: ":", format }),
  "path",
  "matchesGlob win32",
  DATA,
);
posix.posix = posix;

function windows() {
  const members = withChecks(require("./path-windows.js").adapt(functions), { sep: "\\", delimiter: ";", posix });
  return unmodelled(members, "path", "format matchesGlob parse relative toNamespacedPath win32", DATA);
}

module.exports = host.isWindows ? windows() : posix;
