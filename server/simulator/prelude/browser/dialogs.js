// Dialogs block the page until the user answers, so nothing runs meanwhile.

const host = require("../host.js");
const { unknownData } = require("../unknown/index.js");

/** @param {string} name */
function ask(name) {
  host.blockAWhile();
  return unknownData(name, { isLikelyTruthy: true });
}

module.exports = { alert: () => host.blockAWhile(), confirm: () => ask("confirm()"), prompt: () => ask("prompt()") };
