// The standard streams. What is written to them is not a console call, so it has no number.

const host = require("../host.js");
const run = require("../language/run.js");
const { fact, withFacts } = require("./environment.js");
const { unmodelled, words } = require("./members.js");
const { unknown } = require("../unknown/index.js");

/** @param {string} name @param {number} fd */
function output(name, fd) {
  const { Writable } = require("./stream/writable.js");
  const options = { decodeStrings: false, write: (/** @type {any[]} */ ...args) => args[2]() };
  const stream = new Writable(options);
  // It cannot be closed for good.
  stream.on("close", () => Writable.call(stream, options));
  Object.assign(stream, { fd, _isStdio: true });
  run.selfContained.add(stream);
  const terminal = words("isTTY columns rows").map((key) => [key, fact(`${name}.${key}`, undefined)]);
  withFacts(stream, Object.fromEntries(terminal));
  return unmodelled(
    stream,
    name,
    "clearLine clearScreenDown cursorTo moveCursor getColorDepth hasColors getWindowSize",
  );
}

/** No input is assumed, so listeners wait without costing certainty. */
function input() {
  const chain = () => stdin;
  const listen = () => {
    host.leaveOpen();
    return stdin;
  };
  const known = { on: listen, once: listen, addListener: listen, setEncoding: chain, resume: chain, pause: chain };
  /** @type {unknown} */
  const stdin = unknown("process.stdin", { exists: true, known });
  return stdin;
}

module.exports = { input, output };
