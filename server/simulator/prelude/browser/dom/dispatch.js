// How events travel through nodes, and what a listener on one sets going.

const { statusOf } = require("../../common/event-target.js");
const tree = require("./tree.js");

/** @typedef {import("./tree.js").Item} Item */

/** The slot of its parent's shadow tree that shows `item`. @param {Item} item */
function slotOf({ parent, attributes }) {
  const takes = (/** @type {Item} */ slot) =>
    slot.name === "slot" && (slot.attributes.get("name") ?? "") === (attributes.get("slot") ?? "");
  return parent?.shadow && tree.descendants(parent.shadow).find(takes);
}

/** @param {Item} item @param {any} event @param {object} origin */
function parentOf(item, event, origin) {
  const { type, composed } = statusOf(event);
  if (item.type === tree.DOCUMENT) return type === "load" ? null : globalThis;
  if (item.host) return composed || tree.rootOf(tree.itemOf(origin)) !== item ? item.host.node : null;
  return (slotOf(item) ?? item.parent)?.node ?? null;
}

/** @param {Item} item @param {string} type @param {import("../../common/event-target.js").Listener} listener */
function noteListener(item, type, { callback, capture, isHandler }) {
  // `load` does not bubble, and is never fired at the document.
  if (item.type === tree.DOCUMENT && type === "load" && !capture) return;
  if (item.name === "body" && /^(load|pageshow|message|unhandledrejection)$/.test(type)) {
    // The body's handlers for these are the window's. Its own listeners never hear them.
    if (isHandler) require("../window.js").setHandler(type, callback);
  } else if (item.type === tree.DOCUMENT && (type === "DOMContentLoaded" || type === "readystatechange")) {
    require("../page.js").expect(type, callback);
  } else if (item.isForeign) require("./page-elements.js").noteListener(item, type, callback);
  else if (type === "load" || type === "error") require("./resources.js").noteListener(item, type, callback);
  else require("../listeners.js").noteListener(type, callback);
}

/** @param {Item} item @returns {import("../../common/event-target.js").Behavior} */
const behaviorOf = (item) => ({
  parent: (event, origin) => parentOf(item, event, origin),
  listenersChanged: (type, added) => added && noteListener(item, type, added),
  // Outside a shadow tree, its events seem to come from the host.
  retarget: (listening) => {
    let seen = item;
    const line = tree.items.has(listening) ? tree.lineage(tree.itemOf(listening)) : [];
    for (let root = tree.rootOf(seen); root.host && !line.includes(root); root = tree.rootOf(seen)) seen = root.host;
    return seen.node;
  },
  around(event, dispatch) {
    const { type } = statusOf(event);
    if (tree.lineage(item).some(({ isForeign }) => isForeign)) require("./page-elements.js").doubtPath(event);
    if (type === "click" && "button" in event) require("./interaction.js").activate(item, event, dispatch);
    else dispatch();
  },
});

module.exports = { behaviorOf };
