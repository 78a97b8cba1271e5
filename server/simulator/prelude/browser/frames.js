// The rendering step (B10, B11). A frame is only simulated if something waits for one.

const host = require("../host.js");
const { cancel, isUnknownId, register, runNow, task } = require("../language/scheduling.js");

const API = "requestAnimationFrame";

/** @type {Map<number, { ticket: number, callback: Function }>} */
const requests = new Map();
let lastId = 0;
/** The ticket of the next frame. @type {number | undefined} */
let frame;
/** What follows the frame callbacks. @type {(() => void) | undefined} */
let layout;
let isBeforeLayout = false;

function render() {
  frame = undefined;
  isBeforeLayout = true;
  const time = host.peekClock();
  const last = lastId;
  for (const [id, { ticket, callback }] of requests) {
    if (id > last) break;
    requests.delete(id);
    runNow("render", ticket, () => callback(time));
  }
  isBeforeLayout = false;
  const step = layout;
  layout = undefined;
  step?.();
}

/** @param {Function} callback */
function requestAnimationFrame(callback) {
  if (typeof callback !== "function") throw new TypeError("The callback provided as parameter 1 is not a function.");
  requests.set(++lastId, { ticket: register(API, "render", callback), callback });
  frame ??= task(API, "frame", render);
  return lastId;
}

/** @param {number} id */
function cancelAnimationFrame(id) {
  const request = isUnknownId(id, [API]) ? undefined : requests.get(id);
  if (!request) return;
  requests.delete(id);
  cancel(request.ticket);
  if (requests.size > 0 || layout || frame === undefined) return;
  cancel(frame);
  frame = undefined;
}

/** Runs `step` at the next layout, which may be this frame's. @param {string} api @param {() => void} step */
function requestLayout(api, step) {
  layout = step;
  if (!isBeforeLayout) frame ??= task(api, "frame", render);
}

module.exports = { cancelAnimationFrame, requestAnimationFrame, requestLayout };
