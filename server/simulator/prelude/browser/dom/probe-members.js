// In the search for starvation: members of the page's elements that are otherwise unknown, and would be new on each lap.

const { nativePattern } = require("../../unknown/native.js");
const { base } = require("../../unknown/samples.js");
const run = require("../../language/run.js");
const { document } = require("./document.js");
const tree = require("./tree.js");

/** @typedef {import("./tree.js").Item} Item */

/** Only elements have these, so an unknown value that is asked for one is an element. */
const OF_ELEMENTS = nativePattern(
  /^(querySelector(All)?|(append|remove|replace)Child|replaceChildren|insert(Before|Adjacent\w+)|classList|dataset|(get|set|has|remove|toggle)Attribute|textContent|inner(HTML|Text)|tBodies|nodeType|childNodes|getElementsBy\w+|\w+Element(Child|Sibling|Count)|parentElement|closest|outerHTML)$/,
);

/** Chromium 156 writes these to the attribute, on each tag that has them. Those that programs use for their own data are left out. */
const TEXT_ATTRIBUTES = nativePattern(
  /^(accept|accessKey|action|allow|aria(?!\w+Elements?$)[A-Z]\w+|autocapitalize|autocomplete|cols|colSpan|contentEditable|crossOrigin|dateTime|decoding|draggable|enterKeyHint|fetchPriority|height|inputMode|loading|max|maxLength|media|method|min|minLength|pattern|popover|poster|preload|referrerPolicy|rowSpan|sizes|spellcheck|srcset|step|target|translate|width)$/,
);
const FLAG_ATTRIBUTES = nativePattern(
  /^(allowFullscreen|autofocus|autoplay|controls|inert|loop|multiple|noValidate|playsInline|reversed)$/,
);

/** Changes the attribute that a property stands for, and says whether it has one. @param {Item} item @param {string} key @param {unknown} value */
function reflect(item, key, value) {
  const [isFlag, name] = [FLAG_ATTRIBUTES.test(key), key.replace(/^aria/, "aria-").toLowerCase()];
  if (isFlag ? run.isUnknown(value) : !TEXT_ATTRIBUTES.test(key)) return false;
  const isRemoved = isFlag ? !value : value === null || value === undefined;
  tree.setAttribute(item, name, isRemoved ? null : isFlag ? "" : tree.toText(value));
  return true;
}

/** @type {Record<string, (item: Item) => unknown>} */
const members = Object.create(null);

for (const key of ["rows", "cells", "options", "selectedOptions", "tBodies"])
  members[key] = (item) => require("./probe.js").listIn(item, "children", true, false);

members.nodeType = () => tree.ELEMENT;
// Only a text is asked for its value.
members.nodeValue = (item) => item.node.textContent;

members.elements = (item) =>
  new Proxy(require("./probe.js").listIn(item, "children", true), {
    get: (list, key) =>
      typeof key === "symbol" || key in list || /^\d+$/.test(key)
        ? Reflect.get(list, key)
        : (item.node.querySelector(`[name=${JSON.stringify(key)}]`) ?? undefined),
  });

/** @param {string} tag @returns {(item: Item) => unknown} */
const inserting = (tag) => (item) => () => item.node.appendChild(document.createElement(tag));
Object.assign(members, { insertRow: inserting("tr"), insertCell: inserting("td") });

/** @param {Item} item */
members.setAttributeNS =
  (item) =>
  (/** @type {unknown[]} */ ...[, name, value]) =>
    item.node.setAttribute(name, value);
// Only a `<select>` has it.
members.add = (item) => (/** @type {unknown} */ option) => item.node.append(option);

for (const key of ["origin", "protocol", "host", "hostname", "port", "pathname", "search", "hash"]) {
  members[key] = (item) => {
    const address = tree.getAttribute(item, "href");
    if (run.isUnknown(address)) return address[key];
    return Reflect.get(require("../../common/url.js").URL.parse(address ?? "", base) ?? {}, key) ?? "";
  };
}

// They have mostly loaded long before the page changes.
Object.defineProperty(document, "fonts", {
  value: run.unknowns.unknown("document.fonts", { exists: true, known: { ready: Promise.resolve() } }),
});

// The title is the text of an element, which may be observed.
const head = tree.itemOf(document.head);
let title = head.children.find(({ name }) => name === "title");
if (!title) {
  title = Object.assign(tree.itemOf(document.createElement("title")), { isOpen: true, parent: head });
  head.children.push(title);
}
const { node: titleNode } = title;
Object.defineProperty(document, "title", {
  get() {
    const text = titleNode.textContent;
    return run.isUnknown(text) ? text : text.replace(/[\t\n\f\r ]+/g, " ").replace(/^ | $/g, "");
  },
  set(text) {
    titleNode.textContent = text;
  },
});

module.exports = { OF_ELEMENTS, members, reflect };
