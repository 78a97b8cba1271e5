// Builds the document as the parser does, and stops at each script.

const host = require("../../host.js");
const { document } = require("../../browser/dom/document.js");
const { create, insideOf } = require("../../browser/dom/html.js");
const tree = require("../../browser/dom/tree.js");
const { noteCause } = require("../../browser/listeners.js");
const { noteUnseenCode } = require("../../browser/page.js");
const { doubt } = require("../../unknown/index.js");

/** @typedef {import("../../browser/dom/tree.js").Item} Item */

const LOADS = /^(img|iframe|frame|video|audio|source|track|embed|object|link|style|image|use)$/;

/** What the markup parsed so far makes the page wait for. */
const waits = { forStyles: false, forResources: false };

/** What an element sets going by itself. @param {Item} item */
function noteElement(item) {
  const { name, attributes } = item;
  const text = (/** @type {string} */ key) => `${attributes.get(key) ?? ""}`;
  const isLoading = LOADS.test(name) && name !== "style" && !text("href").startsWith("data:");
  waits.forResources ||= isLoading;
  waits.forStyles ||= name === "link" && /stylesheet/i.test(text("rel"));
  if (attributes.size === 0) return;
  if (attributes.has("contenteditable")) item.isOpen = true;
  if (attributes.has("autofocus")) noteCause(/^focus/);
  if (name === "iframe") noteCause(/^message/);
  if (name === "template" && attributes.has("shadowrootmode")) noteUnseenCode();
  if (name === "base" && !/^\.?\/?$/.test(text("href"))) doubt("model", "the page's base address");
  if (name === "meta" && /security-policy/i.test(text("http-equiv"))) doubt("model", "the page's security policy");
}

/** Gives each script of the document once it is complete. @param {string} html @returns {Generator<Item>} */
function* parse(html) {
  const open = [tree.itemOf(document)];
  open[0].children = [];
  const rows = host.parseHtml(html, undefined);
  /** @type {Item | undefined} */
  let script;
  for (const [at, row] of rows.entries()) {
    const [depth] = row;
    const item = Object.assign(create(row), { isParsed: true });
    tree.append(open[depth], item);
    open[depth + 1] = insideOf(item);
    // The stack is empty after each callback of a custom element.
    for (const reaction of tree.reactions.splice(0)) {
      host.checkpoint();
      reaction();
      host.checkpoint();
    }
    if (item.type === tree.ELEMENT && tree.isConnected(item)) {
      noteElement(item);
      if (item.name === "script") script = item;
    }
    if (script && open[rows[at + 1]?.[0] ?? 0] !== script) {
      yield script;
      script = undefined;
    }
  }
}

module.exports = { parse, waits };
