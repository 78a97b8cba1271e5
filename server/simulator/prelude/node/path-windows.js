// `node:path` on Windows, for paths that are relative or start at the root of a drive. Any other gives an unknown result.

const { unknownData } = require("../unknown/index.js");

const DRIVE = /^[a-z]:(?=\/)/i;
/** A share, the root of the current drive, or a colon that is not a drive's. */
const UNUSUAL = /^\/|:/;

/** @param {string} text */
const slashed = (text) => text.replaceAll("\\", "/");
/** @param {string} text */
const driveOf = (text) => DRIVE.exec(slashed(text))?.[0] ?? "";
/** @param {string} text */
const belowDrive = (text) => slashed(text).replace(DRIVE, "");
/** @param {string} text */
const isUsual = (text) => !UNUSUAL.test(belowDrive(text).slice(driveOf(text) ? 1 : 0));

/** @param {Record<string, (...args: string[]) => unknown>} posix @returns {typeof posix} */
function adapt(posix) {
  /** @param {string} name @param {string[]} parts Only the first may have a drive. */
  function combine(name, [first = "", ...rest]) {
    const isKnown =
      isUsual(first) && !rest.some((part) => part.includes(":") || (name === "resolve" && !isUsual(part)));
    const result = isKnown && posix[name](belowDrive(first), ...rest.map(slashed));
    return typeof result === "string" ? driveOf(first) + result.replaceAll("/", "\\") : unknownData(`path.${name}()`);
  }
  return {
    join: (...parts) => combine("join", parts.filter(Boolean)),
    normalize: (text) => combine("normalize", [text]),
    resolve: (...parts) => combine("resolve", parts.slice(Math.max(0, parts.findLastIndex(driveOf)))),
    basename: (text, suffix) =>
      isUsual(text) ? posix.basename(belowDrive(text), suffix) : unknownData("path.basename()"),
    extname: (text) => (isUsual(text) ? posix.extname(belowDrive(text)) : unknownData("path.extname()")),
    isAbsolute: (text) => belowDrive(text).startsWith("/"),
    dirname(text) {
      if (!isUsual(text)) return unknownData("path.dirname()");
      const folder = `${posix.dirname(belowDrive(text))}`;
      return folder === "." ? folder : text.slice(0, driveOf(text).length + folder.length);
    },
  };
}

module.exports = { adapt };
