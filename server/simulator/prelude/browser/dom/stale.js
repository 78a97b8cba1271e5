// What code that did not run here may have done to the nodes: a script out of sight, or an earlier event's listeners.
// The main run keeps the real nodes, and a broader one finds unknown whatever that code could have changed.

const host = require("../../host.js");
const run = require("../../language/run.js");

/** The name that stands for a node's children, among those of its attributes. */
const CHILDREN = "#children";
/** The same for the elements that it may have gained. */
const NEW_ELEMENTS = "#elements";
const ADDS_NO_ELEMENT = /^(remove(child)?$|text(content)?$|(inn|out)ertext|normalize|delete)/;
const CHANGES_CHILDREN =
  /^(append|prepend|insert|replace(child|with)|(remove(child)?|before|after|text|options)$|\w*html|textcontent|(inn|out)ertext|normalize|adopt|delete|move|extract|surround|execcommand)/;
const CHANGES_ANY_ATTRIBUTE = /(set|remove|toggle)attribute|attributes/;

let changes = 0;
/** The properties that such code names, in lower case. `*` stands for any. @type {Set<string>} */
const named = new Set();
/** @type {Map<string, boolean>} */
const answers = new Map();

/** Once there is such code, it may run again between any two tasks. */
const now = () => (changes === 0 ? 0 : changes + run.turns);

/** @param {Iterable<string>} names The properties that the code which may have run names. */
function noteChange(names = ["*"]) {
  changes++;
  for (const name of names) named.add(name.toLowerCase());
  answers.clear();
}

/** Whether using a property can change an attribute, or the children. @param {string} member @param {string} name */
function affects(member, name) {
  if (name === CHILDREN) return CHANGES_CHILDREN.test(member);
  if (name === NEW_ELEMENTS) return CHANGES_CHILDREN.test(member) && !ADDS_NO_ELEMENT.test(member);
  return CHANGES_ANY_ATTRIBUTE.test(member) || member.includes(name.toLowerCase().split("-")[0]);
}

/** Whether `name` could have changed in any run. @param {string} name @param {number} since */
function mayHaveChanged(name, since) {
  if (since >= now() || name === "id") return false;
  // The user opens and closes things too.
  if (!answers.has(name))
    answers.set(name, name === "open" || named.has("*") || [...named].some((member) => affects(member, name)));
  // A framework is alone in the nodes that it has made.
  return !!answers.get(name) && !host.isPackageCalling();
}

/** Whether it is unknown in this run. @param {string} name @param {number} since */
function isStale(name, since) {
  if (!mayHaveChanged(name, since)) return false;
  if (run.settings.breadth === "real") host.noteChange();
  return run.settings.breadth !== "real";
}

module.exports = { CHILDREN, NEW_ELEMENTS, isStale, mayHaveChanged, noteChange, now };
