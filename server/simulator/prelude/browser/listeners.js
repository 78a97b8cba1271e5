// What it means for the run that the window, the document or a node has a listener.

const host = require("../host.js");
const { handOver } = require("./unknowns.js");

/** Events that need no user, and that come from something which is not modelled. */
const UNMODELLED = new RegExp(
  "^(transition|animation|webkit|scroll|hashchange|popstate|toggle|beforetoggle|slotchange|select|close$|invalid|formdata" +
    "|play|pause|ended|canplay|loaded|loadstart|timeupdate|volumechange|ratechange|seek|securitypolicy|pagereveal)",
);
/** Those that the program must set off itself, or the user must. */
const SET_OFF = /^(scroll|hashchange|popstate|select)/;

/** @type {Array<{ type: string, callback: unknown }>} */
const dormant = [];
/** @type {RegExp[]} */
const causes = [];

/** @param {{ type: string, callback: unknown }} listener */
const doubt = ({ type, callback }) => handOver(`the ${type} event`, [callback], "listener");

/** @param {string} type @param {unknown} callback */
function noteListener(type, callback) {
  host.leaveOpen();
  if (!UNMODELLED.test(type)) return;
  if (SET_OFF.test(type) && !causes.some((types) => types.test(type))) dormant.push({ type, callback });
  else doubt({ type, callback });
}

/** The program has touched something that may fire events of these types. @param {RegExp} types */
function noteCause(types) {
  causes.push(types);
  for (const listener of dormant) if (types.test(listener.type)) doubt(listener);
}

/** @param {string} member The name of something unmodelled that the program reads. */
function noteUse(member) {
  if (/^scroll(To|By|Into|Top|Left|$)/.test(member)) noteCause(/^scroll/);
  if (/^(location|history|navigation)$/.test(member)) noteCause(/^(hashchange|popstate)/);
  if (/^(select|getSelection|setSelectionRange)$/.test(member)) noteCause(/^select/);
}

module.exports = { noteListener, noteUse };
