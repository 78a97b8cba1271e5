// Images, scripts, style sheets and frames load after an unknown delay, if something listens.

const run = require("../../language/run.js");
const { cancel, task } = require("../../language/scheduling.js");
const { Event, fire } = require("../../common/event-target.js");
const { LIKELIEST_DELAY } = require("../../common/fetch.js");
const { handOver } = require("../../unknown/index.js");
const tree = require("./tree.js");

/** @typedef {import("./tree.js").Item} Item */

/**
 * Each element with a `load` listener, and the request that it made last.
 * @type {Map<Item, { url: unknown, ticket?: number } | undefined>}
 */
const heard = new Map();

/** @param {Item} item */
function load(item) {
  const url = item.attributes.get(item.name === "link" ? "href" : "src");
  const last = heard.get(item);
  if (url === undefined || url === last?.url || (item.name !== "img" && !tree.isConnected(item))) return;
  if (last?.ticket !== undefined) cancel(last.ticket);
  const arrive = () => {
    heard.set(item, { url });
    fire(item.node, new Event("load"));
  };
  heard.set(item, { url, ticket: task("load", "io", arrive, { delay: LIKELIEST_DELAY }) });
}

tree.watchers.push(() => {
  for (const item of heard.keys()) load(item);
});

/** @param {Item} item @param {"load" | "error"} type @param {unknown} callback */
function noteListener(item, type, callback) {
  const hasBegun = item.isParsed || (item.attributes.has("src") && run.turns > 0 && tree.isConnected(item));
  // A broken image is too common, and too often made on purpose, to assume that it loads.
  const isModelled =
    type === "load" ? /^(img|script|link)$/.test(item.name) && !hasBegun : /^(script|link)$/.test(item.name);
  if (!isModelled) handOver(`the ${type} event`, [callback], "listener");
  require("../../host.js").leaveOpen();
  if (type !== "load" || heard.has(item) || item.isParsed) return;
  heard.set(item, undefined);
  load(item);
}

module.exports = { noteListener };
