// Data from outside comes in any number of chunks. That matters only if handling a chunk can print.

const run = require("../../language/run.js");
const { siteOf } = require("../../language/scheduling.js");
const { forwarders } = require("./readable.js");

/** @param {any} source The first stream to see the data. */
function doubtChunks(source) {
  const reached = new Set([source]);
  const handlers = [];
  for (const stream of reached) {
    if (run.isUnknown(stream)) continue;
    const listeners = ["data", "readable", "drain", "pause"].flatMap((event) => stream.listeners(event));
    handlers.push(...listeners.filter((listener) => !forwarders.has(listener)));
    handlers.push(
      ...[stream._read, stream._write, stream._writev, stream._transform].filter((hook) => siteOf(hook) !== 0),
    );
    for (const next of stream._readableState?.pipes ?? []) reached.add(next);
  }
  require("../../unknown/index.js").handOver("the number of chunks", handlers);
}

module.exports = { doubtChunks };
