// What code that did not run here may have done to the nodes: a script out of sight, or an earlier event's listeners.
// The main run keeps the real nodes, and a broader one finds unknown whatever that code could have changed.

const host = require("../../host.js");
const run = require("../../language/run.js");

/** The name that stands for a node's children, among those of its attributes. */
const CHILDREN = "#children";
const CHANGES_CHILDREN =
  /[."](append|prepend|insert|replace(child|with)|(remove(child)?|before|after|text|options)\b|\w*html|textcontent|(inn|out)ertext|normalize|adopt|delete)/;
const CHANGES_ANY_ATTRIBUTE = /(set|remove|toggle)attribute|attributes/;
const NOT_OF_NODES = /classlist\??\.remove/g;

let changes = 0;
/** The text of that code in lower case, or undefined if it could be any. @type {string | undefined} */
let code = "";
/** @type {Map<string, boolean>} */
const answers = new Map();

/** Once there is such code, it may run again between any two tasks. */
const now = () => (changes === 0 ? 0 : changes + run.turns);

/** @param {string} [text] Of the code that may have run. Without it, anything may have changed. */
function noteChange(text) {
  changes++;
  code =
    code === undefined || text === undefined ? undefined : code + text.toLowerCase().replace(NOT_OF_NODES, "class");
  answers.clear();
}

/** @param {string} text @param {string} name */
function mentions(text, name) {
  if (name === CHILDREN) return CHANGES_CHILDREN.test(text);
  // The user opens and closes things too.
  return name === "open" || CHANGES_ANY_ATTRIBUTE.test(text) || text.includes(name.toLowerCase().split("-")[0]);
}

/** Whether `name` could have changed in any run. @param {string} name @param {number} since */
function mayHaveChanged(name, since) {
  if (since >= now() || name === "id") return false;
  if (!answers.has(name)) answers.set(name, code === undefined || mentions(code, name));
  // A framework is alone in the nodes that it has made.
  return !!answers.get(name) && !host.isPackageCalling();
}

/** Whether it is unknown in this run. @param {string} name @param {number} since */
function isStale(name, since) {
  if (!mayHaveChanged(name, since)) return false;
  if (run.settings.breadth === "real") host.noteChange();
  return run.settings.breadth !== "real";
}

module.exports = { CHILDREN, isStale, mayHaveChanged, noteChange, now };
