// Tells the timeline of returns and errors, which the trace of calls cannot show. No other run loads this.

const host = require("../host.js");
const run = require("./run.js");
const { peek } = require("./inspect.js");
const { inV8Words } = require("./messages.js");

const { isError } = Error;
const PROMISE = host.classOf((async () => {})());

/** The text and the stack of what was thrown, as far as they can be had without a question. @param {any} reason */
function describe(reason) {
  try {
    if (run.isUnknown(reason)) return {};
    if (Object(reason) !== reason) return { text: String(reason).toWellFormed() };
    if (!isError(reason)) return {};
    const [name, message, stack] = [peek(reason, "name"), peek(reason, "message"), reason.stack];
    if (typeof name !== "string" || typeof message !== "string" || typeof stack !== "string") return {};
    return { text: (message ? `${name}: ${inV8Words(message)}` : name).toWellFormed(), stack: stack.toWellFormed() };
  } catch {
    // The stack may be full, or the program may have replaced the built-ins.
    return {};
  }
}

/** @param {"caught" | "rejects" | "rejected"} kind @param {unknown} reason @param {number} [ticket] */
function noteError(kind, reason, ticket = 0) {
  if (!host.isRecording()) return;
  const { text = "", stack } = describe(reason);
  host.remark(kind, text, 0, ticket, stack);
}

/**
 * @template T
 * @param {number} site An async function, or 0 for the handler that the current job has called.
 * @param {number | undefined} line
 * @param {T} value
 */
function noteReturn(site, line, value) {
  if (typeof value === "object" && host.classOf(value) === PROMISE) host.remark("returned", "", site, 0, line);
  return value;
}

module.exports = { noteError, noteReturn };
