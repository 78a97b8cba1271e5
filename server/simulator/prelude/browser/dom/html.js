// Reads and writes well-formed HTML, without the parser's rules for repairing the rest.

const run = require("../../language/run.js");
const { unknownData } = require("../../unknown/index.js");
const tree = require("./tree.js");

/** @typedef {import("./tree.js").Item} Item */

const VOID = /^(area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr)$/;
const CLOSED_BY_ITS_KIND = /^(li|p|option|td|th|tr|dt|dd)$/;
const TOKEN = /<!--([^]*?)-->|<\/([\w-]+)\s*>|<([a-z][\w-]*)((?:"[^"]*"|'[^']*'|[^>"'])*)>|([^][^<]*)/gi;
const ATTRIBUTE = /([^\s=/]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S*)))?/g;
/** @type {Record<string, string>} */
const ENTITIES = { amp: "&", lt: "<", gt: ">", quot: '"', nbsp: "\u00a0" };

/** @param {string} text */
const decode = (text) => text.replace(/&(\w+);/g, (whole, name) => ENTITIES[name] ?? whole);
/** @param {string} text */
const encode = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

/** @param {unknown} html @returns {Item[]} */
function parse(html) {
  if (run.isUnknown(html)) return [require("./page-elements.js").unknownContent(html)];
  const { Comment, DocumentFragment, HTMLElement, Text } = require("./document.js");
  const root = tree.itemOf(new DocumentFragment());
  let open = root;
  for (const [, comment, closing, opening, attributes, text] of `${html}`.matchAll(TOKEN)) {
    const name = (closing ?? opening)?.toLowerCase();
    if (closing || (name === open.name && CLOSED_BY_ITS_KIND.test(name))) {
      open = tree.lineage(open).find((item) => item.name === name)?.parent ?? open;
    }
    if (closing) continue;
    const item = tree.itemOf(opening ? new HTMLElement(name) : text ? new Text(decode(text)) : new Comment(comment));
    tree.splice(open, [item]);
    for (const [, key, double, single, bare] of attributes?.matchAll(ATTRIBUTE) ?? []) {
      tree.setAttribute(item, key.toLowerCase(), decode(double ?? single ?? bare ?? ""));
    }
    if (opening && !VOID.test(name)) open = item;
  }
  return [root];
}

/** @param {Item} item */
const isKnown = ({ isOpen, isForeign, data, attributes }) =>
  !isOpen && !isForeign && ![data, ...attributes.values()].some(run.isUnknown);

/** @param {Item} item @returns {string} */
function write({ type, name, data, attributes, children }) {
  if (type === tree.TEXT) return encode(data);
  if (type === tree.COMMENT) return `<!--${data}-->`;
  const start = `<${name}${[...attributes].map(([key, value]) => ` ${key}="${encode(value)}"`).join("")}>`;
  return VOID.test(name) ? start : `${start}${children.map(write).join("")}</${name}>`;
}

/** @param {Item[]} items */
function serialize(items) {
  const isAllKnown = items.every((item) => isKnown(item) && tree.descendants(item).every(isKnown));
  return isAllKnown ? items.map(write).join("") : unknownData("innerHTML");
}

module.exports = { parse, serialize };
