// Images, scripts, style sheets and frames load after an unknown delay, if something listens.

const run = require("../../language/run.js");
const { cancel, task } = require("../../language/scheduling.js");
const { Event, fire, listenersOf } = require("../../common/event-target.js");
const { LIKELIEST_DELAY } = require("../../common/fetch.js");
const { departs, handOver } = require("../../unknown/index.js");
const { nameOf } = require("../../unknown/questions.js");
const { hooks } = require("../page.js");
const tree = require("./tree.js");

/** @typedef {import("./tree.js").Item} Item */

/**
 * Each element with a `load` listener, and the request that it made last.
 * @type {Map<Item, { url: unknown, ticket?: number, release?: () => void } | undefined>}
 */
const heard = new Map();

/** Whether this path has its request fail, which only a listener could tell. @param {Item} item */
const fails = ({ node, attributes }) =>
  listenersOf(node, "error").length > 0 && departs("fails", nameOf(attributes.get("src") ?? attributes.get("href")));

/** @param {Item} item */
function load(item) {
  const url = item.attributes.get(item.name === "link" ? "href" : "src");
  const last = heard.get(item);
  if (isInPageOrder(item)) return;
  if (url === undefined || url === last?.url || (item.name !== "img" && !tree.isConnected(item))) return;
  if (last?.ticket !== undefined) cancel(last.ticket);
  const holdsPage = item.name === "script" || (item.name === "img" && item.attributes.get("loading") !== "lazy");
  const release = last?.release ?? (holdsPage ? hooks.holdLoad?.() : undefined);
  const arrive = () => {
    heard.set(item, { url });
    fire(item.node, new Event(item.name !== "img" && fails(item) ? "error" : "load"));
    release?.();
  };
  heard.set(item, { url, release, ticket: task("load", "io", arrive, { delay: LIKELIEST_DELAY }) });
}

tree.watchers.push(() => {
  for (const item of heard.keys()) load(item);
});

/** The page's loader fires the events of these itself. @param {Item} item */
const isInPageOrder = ({ name, isParsed }) => name === "script" && !!isParsed;

/** @param {Item} item @param {"load" | "error"} type @param {unknown} callback */
function noteListener(item, type, callback) {
  if (require("../listeners.js").isDelegate(callback)) return;
  const hasBegun = item.isParsed || (item.attributes.has("src") && run.turns > 0 && tree.isConnected(item));
  // A broken image is too common, and too often made on purpose, to assume that it loads.
  const isModelled =
    (isInPageOrder(item) && !item.attributes.has("async")) ||
    (!hasBegun && (type === "load" ? /^(img|script|link)$/ : /^(script|link)$/).test(item.name));
  if (!isModelled) handOver(`the ${type} event`, [callback], "listener");
  require("../../host.js").leaveOpen();
  if ((type !== "load" && !isModelled) || heard.has(item) || item.isParsed) return;
  heard.set(item, undefined);
  load(item);
}

module.exports = { fails, noteListener };
