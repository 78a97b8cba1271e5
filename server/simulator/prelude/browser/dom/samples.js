// In the search for starvation: one concrete page. An observer often compares the page with what it works out and
// writes. With unknown parts that is a new question on each lap, and only real ones show whether the two ever agree.

const host = require("../../host.js");
const run = require("../../language/run.js");
const { operand, scene } = require("../../unknown/samples.js");
const state = require("../../unknown/state.js");
const { Text } = require("./document.js");
const tree = require("./tree.js");

/** @typedef {import("./tree.js").Item} Item */

/** The elements that have been given their own text. @type {WeakSet<Item>} */
const worded = new WeakSet();
/** By attribute: the usual sample, if it has been given. @type {Map<string, string>} */
const given = new Map();

const isTaken = () => scene() !== undefined;

/** @param {Item} item @param {string} name @param {string} usual */
function give(item, name, usual) {
  const word = host.wordFor(name.toWellFormed());
  given.delete(name);
  if (word === undefined) given.set(name, usual);
  const value = word ?? usual;
  const subject = item.type === tree.TEXT ? "the new text" : `the ${name} of ${item.name}`;
  host.depart("true", `${subject} === ${JSON.stringify(value)}`.toWellFormed());
  return value;
}

/** There is none for an attribute of which a selector has said more than that it is there. @param {Item} item @param {string} name */
function attribute(item, name) {
  const taken = scene();
  if (!taken) return undefined;
  const naming = require("./probe.js").selectorsNaming(item, name);
  if (naming.some((selector) => !selector.includes(`[${name}]`) || /[:,]/.test(selector))) return undefined;
  state.answers++;
  if (name === "class") return "";
  if (naming.length === 0 && run.unknowns.departs("missing", `the ${name} of ${item.name}`)) return null;
  return name === "style" ? "" : give(item, name, name === "href" || name === "src" ? taken.address : taken.page);
}

/** An attribute whose presence is tested mostly marks an element as done, or to be left alone. @param {Item} item @param {string} name */
function expectFlag(item, name) {
  const isOpen = item.isForeign && !item.attributes.has(name) && scene()?.isFull;
  if (isOpen && require("./probe.js").selectorsNaming(item, name).length === 0) {
    state.answers++;
    item.attributes.set(name, null);
  }
}

/** What a change writes to an attribute, or with no name, to a text. @param {Item} item @param {string} [name] */
function change(item, name) {
  const taken = scene();
  if (!taken) return run.unknowns.unknownData(`the new ${name ?? "text"}`);
  return give(item, name ?? "text", name === "href" || name === "src" ? taken.address : taken.change);
}

/**
 * A sample is none of the words that a program knows. So where one, or a part of one such as its host, is looked for
 * among some words, other paths get a page that has those. The attribute that was last given one is the likeliest source.
 * @param {string} text
 * @param {() => unknown[]} list
 */
function suggestWords(text, list) {
  const isSource = (/** @type {string[]} */ [, value]) => value === text || (text.length > 4 && value.includes(text));
  const [name, value] = (given.size > 0 && !state.isLooking && [...given].findLast(isSource)) || [];
  const words = name ? list().filter((word) => typeof word === "string") : [];
  if (!name || !value || words.includes(text)) return;
  for (const word of words) host.suggestWord(name.toWellFormed(), value.split(text).join(word).toWellFormed());
}

/** Makes the unknown text in an element real. @param {Item[]} items */
function addText(items) {
  for (const item of items.filter((it) => it.isOpen && !worded.has(it))) {
    worded.add(item);
    const text = new Text(give(item, "text", scene()?.page ?? ""));
    tree.link(item, tree.firstGap(item), [tree.itemOf(text)], [true, true]);
  }
}

/** The model cannot follow an unknown class or attribute name, so each use of one may get the program somewhere. @param {unknown} given */
function asName(given) {
  const value = run.isUnknown(given) ? operand(given, true) : given;
  if (run.isUnknown(value)) state.answers++;
  return value;
}

module.exports = { addText, asName, attribute, change, expectFlag, isTaken, operand, scene, suggestWords };
