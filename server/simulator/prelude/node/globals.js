// The globals that only Node has, or has in its own way. Each is made when the program first reads it.

/** @type {Record<string, () => unknown>} */
module.exports = {
  Buffer: () => require("./buffer.js").Buffer,
  global: () => globalThis,
  // Packages read this to tell which runtime they are in.
  navigator: () =>
    require("../unknown/index.js").unknown("navigator", { exists: true, known: { userAgent: "Node.js/26" } }),
  process: () => require("./process.js").process,
};
