// Jest's `expect`.

const { addStatics, match, matchLater, withAnyMember } = require("./expect.js");
const { current } = require("./trial.js");

/** @param {unknown} actual @param {boolean} [isNot] @param {"resolves" | "rejects"} [kind] @returns {unknown} */
const assertionOf = (actual, isNot = false, kind = undefined) =>
  withAnyMember((name) => {
    if (name === "not") return assertionOf(actual, true, kind);
    if (name === "resolves" || name === "rejects") return assertionOf(actual, isNot, name);
    return (/** @type {unknown[]} */ ...args) => {
      const judge = (/** @type {unknown} */ value) => {
        if (current.trial) current.trial.assertions++;
        return match(name, isNot, value, args);
      };
      return kind ? matchLater(actual, kind, name, judge) : judge(actual);
    };
  });

module.exports = addStatics(
  (/** @type {unknown} */ actual) => assertionOf(actual),
  () => current.trial,
);
