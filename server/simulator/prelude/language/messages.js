// The engine words its own errors differently from V8, and programs print and test those messages.

const host = require("../host.js");
const run = require("./run.js");

/** @param {string} message */
function inV8Words(message) {
  return message
    .replace(/^cannot read property '(.*)' of (null|undefined)$/, "Cannot read properties of $2 (reading '$1')")
    .replace(/^cannot set property '(.*)' of (null|undefined)$/, "Cannot set properties of $2 (setting '$1')")
    .replace(/^(\S+) is not initialized$/, "Cannot access '$1' before initialization")
    .replace(/^promise self resolution$/, "Chaining cycle detected for promise #<Promise>");
}

/** Gives an error that the program has caught V8's message. @param {Error} error */
function reword(error) {
  const message = Object.getOwnPropertyDescriptor(error, "message")?.value;
  if (typeof message !== "string") return;
  const code = host.siteText(run.cursor[0]) ?? "";
  const callee = message === "not a function" && /^[\w$.?#]+(?=\()/.exec(code);
  const readOnly = /^'(.*)' is read-only$/.exec(message);
  let reworded = inV8Words(message);
  if (callee) reworded = `${callee[0]} is not a function`;
  if (readOnly) {
    const isProperty = code.includes(`.${readOnly[1]} =`);
    reworded = isProperty
      ? `Cannot assign to read only property '${readOnly[1]}' of object '#<Object>'`
      : "Assignment to constant variable.";
  }
  if (reworded !== message) Reflect.set(error, "message", reworded);
}

module.exports = { inV8Words, reword };
