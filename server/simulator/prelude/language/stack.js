// V8 begins a stack with the error's name and message. The engine gives only the frames.

const { defineProperty, getOwnPropertyDescriptor, getPrototypeOf } = Reflect;

/** @param {object} error @param {unknown} frames */
function withHeading(error, frames) {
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
