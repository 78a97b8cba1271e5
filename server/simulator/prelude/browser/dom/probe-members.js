// In the search for starvation: members of the page's elements that are otherwise unknown, and would be new on each lap.

const { NativeMap, nativePattern } = require("../../unknown/native.js");
const { base } = require("../../unknown/samples.js");
const { factsOf } = require("../../unknown/value.js");
const run = require("../../language/run.js");
const { document } = require("./document.js");
const tree = require("./tree.js");

/** @typedef {import("./tree.js").Item} Item */

/** Only elements have these, so an unknown value that is asked for one is an element. */
const OF_ELEMENTS = nativePattern(
  /^(querySelector(All)?|(append|remove|replace)Child|replaceChildren|insert(Before|Adjacent\w+)|classList|dataset|(get|set|has|remove|toggle)Attribute|textContent|inner(HTML|Text)|tBodies|nodeType|childNodes|getElementsBy\w+|\w+Element(Child|Sibling|Count)|parentElement|closest|outerHTML)$/,
);

/** The tags on which Chromium 156 writes each property to its attribute. */
const TAGS = new NativeMap(
  Object.entries({
    accept: "input",
    action: "form",
    allow: "iframe",
    allowFullscreen: "iframe",
    autocomplete: "form input select textarea",
    autoplay: "audio video",
    cols: "textarea",
    colSpan: "td th",
    controls: "audio video",
    crossOrigin: "audio img link script video",
    dateTime: "del ins time",
    decoding: "img",
    fetchPriority: "img link script",
    height: "canvas embed iframe img input marquee object source td th video",
    loading: "audio iframe img video",
    loop: "audio video",
    max: "input meter progress",
    maxLength: "input textarea",
    media: "link meta source style",
    method: "form",
    min: "input meter",
    minLength: "input textarea",
    multiple: "input select",
    noValidate: "form",
    pattern: "input",
    playsInline: "video",
    poster: "video",
    preload: "audio video",
    referrerPolicy: "a area iframe img link script",
    reversed: "ol",
    rowSpan: "td th",
    sizes: "img link source",
    srcset: "img source",
    step: "input",
    target: "a area base form link",
    width: "canvas col colgroup embed hr iframe img input marquee object pre source table td th video",
  }),
);
const OF_EVERY_TAG = nativePattern(
  /^(accessKey|aria(?!\w+Elements?$)[A-Z]\w+|autocapitalize|autofocus|contentEditable|draggable|enterKeyHint|inert|inputMode|popover|spellcheck|translate)$/,
);
const FLAGS = nativePattern(
  /^(allowFullscreen|autofocus|autoplay|controls|inert|loop|multiple|noValidate|playsInline|reversed)$/,
);

/** An element of any tag is taken to have it, unless the value is of a kind that a program keeps there for itself. @param {Item} item @param {string} key @param {unknown} value */
function hasProperty(item, key, value) {
  const [tags, tag] = [TAGS.get(key), item.isForeign ? item.tag : item.name];
  if (!tags) return OF_EVERY_TAG.test(key);
  if (tag) return ` ${tags} `.includes(` ${tag} `);
  const type = run.isUnknown(value) ? factsOf(value).type : typeof value;
  return FLAGS.test(key) ? type === "boolean" : type === "string" || type === "number";
}

/** Changes the attribute that a property stands for, and says whether it has one. @param {Item} item @param {string} key @param {unknown} value */
function reflect(item, key, value) {
  const [isFlag, name] = [FLAGS.test(key), key.replace(/^aria/, "aria-").toLowerCase()];
  if (!hasProperty(item, key, value) || (isFlag && run.isUnknown(value))) return false;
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
