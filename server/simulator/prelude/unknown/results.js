// In the search for starvation, the same work on the same values gives the same unknown value. So it stays the same
// key of a cache, and keeps the answers that it has given.

const run = require("../language/run.js");
const { holds } = require("./native.js");
const { factsOf, isUnknown } = require("./value.js");

const MOST_KEPT = 6;

/** @template T @param {unknown[]} parts What is done, and to what. @param {() => T} workOut @returns {T} */
function sameResult(parts, workOut) {
  if (!run.settings.isProbing) return workOut();
  let facts;
  for (let at = 0; at < parts.length; at++) {
    const part = parts[at];
    // An object, or a date that has been set, may not be as it was.
    if (isUnknown(part) ? typeof part === "object" || factsOf(part).changes : typeof part === "object" && part)
      return workOut();
    facts ??= factsOf(part);
  }
  if (!facts) return workOut();
  const results = (facts.results ??= []);
  for (let index = 0; index < results.length; index++) {
    const it = results[index];
    let at = 0;
    while (at < parts.length && it.parts[at] === parts[at]) at++;
    if (at === parts.length && at === it.parts.length) return /** @type {T} */ (it.value);
  }
  const value = workOut();
  if (isUnknown(value) && !holds(parts, value)) factsOf(value).parts ??= parts;
  results[results.length < MOST_KEPT ? results.length : MOST_KEPT - 1] = { parts, value };
  return value;
}

/** What is built of an unknown text may be just what an observer's guard looks for, so that is a new value each time. @type {typeof sameResult} */
const sameText = (parts, workOut) => (run.samples ? workOut() : sameResult(parts, workOut));

module.exports = { sameResult, sameText };
