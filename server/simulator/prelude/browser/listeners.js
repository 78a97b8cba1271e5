// What it means for the run that the window, the document or a node has a listener.

const host = require("../host.js");
const run = require("../language/run.js");
const { handOver } = require("../unknown/index.js");

/** Events that need no user, and that come from something which is not modelled. */
const UNMODELLED = new RegExp(
  "^(transition|animation|webkit|scroll|hashchange|popstate|toggle|beforetoggle|slotchange|select|close$" +
    "|invalid|formdata|play|pause|ended|canplay|loaded|loadstart|timeupdate|volumechange|ratechange|seek" +
    "|durationchange|progress$|suspend$|stalled|waiting$|emptied|cuechange|focus|message$)",
);
/** Those that the program or its markup must set off, or the user must. */
const SET_OFF = /^(scroll|hashchange|popstate|select|focus|message)/;

/** @typedef {{ type: string, callback: unknown, site: number }} Listener */
/** @type {Listener[]} */
const dormant = [];
/** @type {RegExp[]} */
const causes = [];

/** @param {Listener} listener */
function doubt({ type, callback, site }) {
  const outer = run.cursor[0];
  run.cursor[0] = site;
  handOver(`the ${type} event`, [callback], "listener");
  run.cursor[0] = outer;
}

/** A framework binds one dispatcher to every type at its root, whether or not anything handles it. @param {any} callback */
const isDelegate = (callback) =>
  typeof callback === "function" &&
  !run.isUnknown(callback) &&
  callback.name.startsWith("bound ") &&
  host.isPackageCalling();

/** @param {string} type @param {unknown} callback */
function noteListener(type, callback) {
  host.leaveOpen();
  if (!UNMODELLED.test(type) || isDelegate(callback)) return;
  const listener = { type, callback, site: run.cursor[0] };
  if (SET_OFF.test(type) && !causes.some((types) => types.test(type))) dormant.push(listener);
  else doubt(listener);
}

/** The program has touched something that may fire events of these types. @param {RegExp} types */
function noteCause(types) {
  if (causes.some(({ source }) => source === types.source)) return;
  causes.push(types);
  for (const listener of dormant) if (types.test(listener.type)) doubt(listener);
}

/** @param {string} member The name of something unmodelled that the program reads. */
function noteUse(member) {
  if (/^scroll(To|By|Into|Top|Left|$)/.test(member)) noteCause(/^scroll/);
  if (/^(location|history|navigation)$/.test(member)) noteCause(/^(hashchange|popstate)/);
  if (/^(select|getSelection|setSelectionRange)$/.test(member)) noteCause(/^select/);
}

module.exports = { isDelegate, noteCause, noteListener, noteUse };
