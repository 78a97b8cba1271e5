// Reads and writes HTML. The parser is the host's.

const host = require("../../host.js");
const run = require("../../language/run.js");
const { unknownData } = require("../../unknown/index.js");
const tree = require("./tree.js");

/** @typedef {import("./tree.js").Item} Item */
/** @typedef {ReturnType<typeof host.parseHtml>[number]} Row */

const VOID = /^(area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr)$/;
const RAW_TEXT = /^(script|style)$/;

/** @param {string} text */
const encode = (text) =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;").replaceAll("\u00a0", "&nbsp;");

/** The node for one row of the parser's, with its attributes. @param {any[]} row */
function create([, kind, name, attributes]) {
  const { Comment, HTMLElement, Text } = require("./document.js");
  if (kind !== "element") return tree.itemOf(kind === "text" ? new Text(name) : new Comment(name));
  const item = tree.itemOf(new HTMLElement(name.toLowerCase()));
  for (const [key, value] of attributes) tree.setAttribute(item, key.toLowerCase(), value);
  return item;
}

/** What holds the markup inside an element. @param {Item} item */
const insideOf = (item) => (item.name === "template" ? tree.itemOf(item.node.content) : item);

/** @param {unknown} given @param {Item | null} context The element that it is meant for. @returns {Item[]} */
function parse(given, context) {
  const html = run.samples && run.isUnknown(given) ? tree.toText(given) : given;
  if (run.isUnknown(html)) return [require("./page-elements.js").unknownContent(html)];
  const open = [tree.itemOf(new (require("./document.js").DocumentFragment)())];
  // A template takes any markup, as an element of unknown kind may.
  const tag = context?.isForeign ? "template" : context?.type === tree.ELEMENT ? context.name : "body";
  for (const row of host.parseHtml(`${html}`.toWellFormed(), tag)) {
    const item = create(row);
    tree.append(open[row[0]], item);
    open[row[0] + 1] = insideOf(item);
  }
  return [open[0]];
}

/** @param {Item} item @returns {boolean} */
const isKnown = (item) =>
  !item.isForeign &&
  !tree.mayHaveMore(item) &&
  ![item.data, ...[...item.attributes.keys()].map((name) => tree.getAttribute(item, name))].some(run.isUnknown) &&
  insideOf(item).children.every(isKnown);

/** @param {Item} item @returns {string} */
function write(item) {
  const { type, name, data, attributes, parent } = item;
  if (type === tree.TEXT) return RAW_TEXT.test(parent?.name ?? "") ? data : encode(data);
  if (type === tree.COMMENT) return `<!--${data}-->`;
  const start = `<${name}${[...attributes].map(([key, value]) => ` ${key}="${encode(value).replaceAll('"', "&quot;")}"`).join("")}>`;
  return VOID.test(name) ? start : `${start}${insideOf(item).children.map(write).join("")}</${name}>`;
}

/** @param {Item[]} items */
const serialize = (items) => (items.every(isKnown) ? items.map(write).join("") : unknownData("innerHTML"));

module.exports = { create, insideOf, parse, serialize };
