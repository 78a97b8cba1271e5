// The globals that Node adds to the language, as the `globals` package lists them.

const host = require("../host.js");

/** Listed, but only the wrapper of a CommonJS module supplies them. */
const NOT_GLOBAL = /^(require|module|exports|__filename|__dirname)$/;

module.exports = {
  /** @param {string} name */
  has: (name) => host.isGlobalOf("node", name) && !NOT_GLOBAL.test(name),
};
