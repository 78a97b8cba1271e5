// Async generators for the prelude's own use. The engine's take other ticks than V8's.

const { adopt, wait } = require("../language/async-generator.js");

/** @param {() => Generator} body Yields `wait(promise)` where it would `await`. */
// oxlint-disable-next-line require-yield
async function* lowered(body) {
  adopt({ body }, undefined, /** @type {any} */ ([]));
}

module.exports = { lowered, wait };
