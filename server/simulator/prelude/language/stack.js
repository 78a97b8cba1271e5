// V8 begins a stack with the error's name and message. The engine gives only the frames.

const { defineProperty, getOwnPropertyDescriptor, getPrototypeOf } = Reflect;

/** What V8's call sites can tell and the engine's cannot. */
const OF_CALL_SITES = {
  isEval: false,
  isToplevel: true,
  isAsync: false,
  getThis: undefined,
  getTypeName: null,
  getMethodName: null,
};

/** `Error.prepareStackTrace` can make the stack a list of call sites. @param {unknown} frames */
function completeCallSites(frames) {
  const type = Array.isArray(frames) && frames[0]?.getFileName ? Object(getPrototypeOf(frames[0])) : undefined;
  if (type && type !== Object.prototype)
    for (const [name, answer] of Object.entries(OF_CALL_SITES)) type[name] ??= () => answer;
}

/** @param {object} error @param {unknown} frames */
function withHeading(error, frames) {
  completeCallSites(frames);
  if (typeof frames !== "string" || (frames !== "" && frames[0] !== " ")) return frames;
  const name = /** @type {Error | null} */ (getPrototypeOf(error))?.name ?? "Error";
  const message = getOwnPropertyDescriptor(error, "message")?.value;
  return `${name}${typeof message === "string" && message !== "" ? `: ${message}` : ""}\n${frames}`;
}

/** @param {Function} native @param {{ stack: unknown }} error @param {unknown} [above] */
function capture(native, error, above = capture) {
  native(error, above);
  defineProperty(error, "stack", { value: withHeading(error, error.stack) });
}

module.exports = { capture, withHeading };
