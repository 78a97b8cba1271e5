// What the text of the runner's configuration says. It is never run, so a setting that is not a literal costs certainty.

const run = require("../../language/run.js");

const text = (run.settings.runnerConfig ?? "").replaceAll(/^\s*(\/\/|#).*$/gm, "");

/** What changes the order in a way that is not modelled. */
const UNMODELLED =
  /\b(sequence|shuffle|randomize|bail|testNamePattern|grep|fgrep|waitForUnhandledRejections|legacyFakeTimers|enableGlobally|automock|resetModules|testRunner|delay|test-name-pattern|test-skip-pattern)\b(?!["']?\s*[:=]\s*(false|0)\b)/;

/** @param {string} name */
const doubtSetting = (name) => run.unknowns.doubt("model", `the test runner's setting ${name}`);

/**
 * @template {number | boolean} Value
 * @param {string} names Separated by `|`.
 * @param {Value} fallback
 * @returns {Value}
 */
function setting(names, fallback) {
  const pattern = new RegExp(
    `(?:(?:--|(?<=\\s)-)(?:${names})\\b[= ]?|(?<![\\w-])(?:${names})["']?\\s*:\\s*)["']?([^\\s,"'}]*)( [-+*/?|])?`,
    "g",
  );
  const values = [...text.matchAll(pattern)].map(([whole, word, operator]) => {
    if (typeof fallback === "boolean" && whole.startsWith("-")) return word !== "false";
    if (operator && !whole.startsWith("-")) return undefined;
    if (typeof fallback === "boolean") return word === "true" || (word === "false" ? false : undefined);
    const [, digits, unit] = /^(\d[\d_.e]*)(m?s)?$/.exec(word) ?? [];
    return digits === undefined ? undefined : Number(digits.replaceAll("_", "")) * (unit === "s" ? 1000 : 1);
  });
  if (values.some((value) => value === undefined || value !== values[0])) doubtSetting(names.split("|")[0]);
  return /** @type {Value} */ (values[0] ?? fallback);
}

/** The names that a setting lists. @param {string} name */
function listed(name) {
  const flags = text.matchAll(new RegExp(`--${name}[= ]([^\\s"']+)`, "g"));
  const values = text.matchAll(
    new RegExp(`(?<![\\w-])${name}["']?\\s*:\\s*(\\[[^\\]]*\\]|(?:-.*\\s*)+|[^,}\\n]*)`, "g"),
  );
  const words = [...values].flatMap(([, value]) => value.split(/^-|[\s,[\]]+-?/).filter(Boolean));
  if (words.some((word) => /[()$]|^\.\.\./.test(word))) doubtSetting(name);
  return [...[...flags].map(([, word]) => word), ...words.map((word) => word.replaceAll(/["'`]/g, ""))];
}

/** Called when timers are faked. */
const doubtFakeTimers = () => void (/\bfakeTimers\b/.test(text) && doubtSetting("fakeTimers"));

/** The project's major version, or else the latest. @param {string} name */
const majorOf = (name) => Number(new RegExp(`"${name}"\\s*:\\s*"[~^]?(\\d+)`).exec(text)?.[1]) || Infinity;

/** @param {string} runner @param {number} oldest The oldest major version that keeps the modelled order. */
function doubtUnmodelled(runner, oldest) {
  const name = UNMODELLED.exec(text)?.[1];
  if (name) doubtSetting(name);
  if (majorOf(runner) < oldest) run.unknowns.doubt("model", `version ${majorOf(runner)} of ${runner}`);
}

module.exports = {
  doubtFakeTimers,
  doubtUnmodelled,
  listed,
  majorOf,
  mentions: (/** @type {string} */ word) => text.includes(word),
  setting,
};
