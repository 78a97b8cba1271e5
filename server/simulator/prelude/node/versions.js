// Where the project allows a Node that behaves otherwise, which one runs is a race (R13).

const host = require("../host.js");
const run = require("../language/run.js");

/** The major version is at least `least`, and below `limit`. */
let least = 0;
let limit = Infinity;

/** Whether this path runs on a Node before that major version. @param {number} major */
function isBefore(major) {
  if (major >= limit) return true;
  if (major <= least || major <= (run.settings.oldestNode ?? Infinity) || run.giveUpPackage) return false;
  if (host.takesOtherWay("nodeVersions")) limit = major;
  else least = major;
  return limit === major;
}

module.exports = { isBefore };
