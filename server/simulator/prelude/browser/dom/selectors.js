// The CSS selectors that scripts commonly use. Any other costs certainty, and matches nothing.

const run = require("../../language/run.js");
const { doubt, toFlag } = require("../../unknown/index.js");
const stale = require("./stale.js");
const { ELEMENT, lineage, sinceOf } = require("./tree.js");

/** @typedef {import("./tree.js").Item} Item */
/** @typedef {(item: Item) => boolean} Test */

const COMBINATOR = /\s*([>+~,])\s*|(\s+)/;
const NAME = /([#.]?)([\w-]+|\*)/;
const ATTRIBUTE = /\[\s*([\w-]+)\s*(?:([~^$*]?)=\s*(?:"([^"]*)"|'([^']*)'|([^\]\s]*))\s*)?\]/;
const PSEUDO_CLASS = /:([\w-]+)(?:\(([^()]*)\))?/;
const TOKEN = new RegExp([COMBINATOR, NAME, ATTRIBUTE, PSEUDO_CLASS].map(({ source }) => source).join("|"), "gy");

/** @type {Record<string, (value: string, wanted: string) => boolean>} */
const COMPARISONS = {
  "": (value, wanted) => value === wanted,
  "~": (value, wanted) => value.split(/\s+/).includes(wanted),
  "^": (value, wanted) => value.startsWith(wanted),
  $: (value, wanted) => value.endsWith(wanted),
  "*": (value, wanted) => value.includes(wanted),
};

/** @param {Item} item */
const peers = (item) => item.parent?.children.filter(({ type }) => type === ELEMENT) ?? [item];
/** @param {Item} item */
const elders = (item) => peers(item).slice(0, Math.max(0, peers(item).indexOf(item)));

/** @type {Record<string, (item: Item) => Item[]>} */
const RELATIVES = {
  " ": (item) => lineage(item).slice(1),
  ">": (item) => lineage(item).slice(1, 2),
  "~": elders,
  "+": (item) => elders(item).slice(-1),
};

/** @param {string} name @param {string} comparison @param {string} [wanted] @returns {Test} */
const attribute = (name, comparison, wanted) => (item) => {
  const value = item.attributes.get(name);
  if (item.unsure?.has(name)) doubt("model", `the ${name} attribute`);
  if (wanted === undefined) return value !== undefined && value !== null;
  if (run.isUnknown(value) && !item.isForeign && !item.isFromMarkup) doubt("value", value);
  return typeof value === "string" && COMPARISONS[comparison](value, wanted);
};

/** @param {string} name @param {string} argument @param {Item} scope @returns {Test | undefined} */
function pseudoClass(name, argument, scope) {
  if (name === "not") return (item) => !compile(argument, scope)(item);
  if (name === "is" || name === "where") return compile(argument, scope);
  if (name === "nth-child" && /^\d+$/.test(argument)) return (item) => peers(item)[+argument - 1] === item;
  return /** @type {Record<string, Test>} */ ({
    scope: (item) => item === scope,
    root: (item) => item.name === "html",
    empty: (item) => item.children.length === 0,
    checked: (item) => toFlag(item.node.checked, true),
    disabled: (item) => item.attributes.has("disabled"),
    "first-of-type": (item) => peers(item).find((peer) => peer.name === item.name) === item,
    "last-of-type": (item) => peers(item).findLast((peer) => peer.name === item.name) === item,
    "first-child": (item) => peers(item)[0] === item,
    "last-child": (item) => peers(item).at(-1) === item,
  })[name];
}

/** @param {any} selector @param {Item} scope @returns {Test} */
function compile(selector, scope) {
  /** @type {Test} */
  const unsupported = () => (doubt("model", run.isUnknown(selector) ? selector : `the selector ${selector}`), false);
  if (run.isUnknown(selector)) return unsupported;
  const text = `${selector}`.trim();
  const tokens = [...text.matchAll(TOKEN)];
  if (tokens.reduce((length, [whole]) => length + whole.length, 0) < text.length) return unsupported;

  /** @type {Test[][]} */
  const alternatives = [[]];
  const passes = (/** @type {Test[]} */ tests, /** @type {Item} */ item) =>
    item.type === ELEMENT && tests.every((test) => test(item));
  for (const [, sign, space, prefix, word, name, comparison, double, single, bare, pseudo, argument] of tokens) {
    const tests = alternatives[alternatives.length - 1];
    if (sign === ",") alternatives.push([]);
    else if (sign || space) {
      const left = tests.splice(0);
      tests.push((item) => RELATIVES[sign ?? " "](item).some((relative) => passes(left, relative)));
    } else if (prefix) tests.push(prefix === "#" ? attribute("id", "", word) : attribute("class", "~", word));
    else if (word) tests.push((item) => word === "*" || item.name === word.toLowerCase());
    else if (name) tests.push(attribute(name, comparison, double ?? single ?? bare));
    else tests.push(pseudoClass(pseudo, argument, scope) ?? unsupported);
  }
  return (item) => alternatives.some((tests) => passes(tests, item));
}

/**
 * Whether an element of the page matches, if it is enough to know which attributes it has been given or has lost.
 * @param {Item} item
 * @param {string} selector
 */
function matchesByPresence(item, selector) {
  if (/["'\\]|\([^)]*[,(]/.test(selector)) return undefined;
  const verdicts = selector.split(",").map((alternative) => {
    const parts = alternative.trim().match(/:[\w-]+\(.*?\)|\[.*?\]|[\s>+~]|[^:[\s>+~]+|:/g) ?? [];
    const tests = parts.map((part) => {
      const [, negation, name = ""] = /^(:not\()?\[([\w-]+)\]\)?$/.exec(part) ?? [];
      const value = item.attributes.get(name);
      return value === null || typeof value === "string" ? (value === null) === !!negation : undefined;
    });
    const own = tests.slice(parts.findLastIndex((part) => /^[\s>+~]$/.test(part)) + 1);
    return own.includes(false) ? false : tests.every(Boolean) || undefined;
  });
  return verdicts.includes(true) || (verdicts.includes(undefined) ? undefined : false);
}

/** Whether an element has the tag, id and classes that a selector asks of its subject. @param {Item} item @param {unknown} selector */
function mayMatch(item, selector) {
  if (isRough(selector)) return true;
  /** @type {boolean[]} */
  const verdicts = [true];
  for (const [, sign, space, prefix, word] of `${selector}`.trim().matchAll(TOKEN)) {
    const last = verdicts.length - 1;
    if (sign || space) verdicts[sign === "," ? last + 1 : last] = true;
    else if (prefix) {
      const value = item.attributes.get(prefix === "#" ? "id" : "class") ?? "";
      verdicts[last] &&= run.isUnknown(value) || COMPARISONS["~"](value, word);
    } else if (word) verdicts[last] &&= word === "*" || item.name === word.toLowerCase();
  }
  return verdicts.includes(true);
}

/** Whether the model cannot tell what it matches. @param {unknown} selector */
function isRough(selector) {
  if (run.isUnknown(selector)) return true;
  const text = `${selector}`.trim();
  const tokens = [...text.matchAll(TOKEN)];
  const isUnmodelled = (/** @type {string[]} */ [, , , , , , , , , , pseudo, argument]) =>
    pseudo && !pseudoClass(pseudo, argument, /** @type {any} */ (undefined));
  return tokens.map(([whole]) => whole).join("") !== text || tokens.some(isUnmodelled);
}

/** @param {(name: string, since: number) => boolean} test @returns {(selector: unknown, scope: Item) => boolean} */
const dependsOn = (test) => (selector, scope) => {
  if (stale.now() === 0) return false;
  const names = run.isUnknown(selector) ? [] : [...`${selector}`.matchAll(/\.|(?<=[[:]\s*)[\w-]+/g)];
  return [stale.CHILDREN, ...names.map(([name]) => (name === "." ? "class" : name))].some((name) =>
    test(name, Math.max(sinceOf(scope, name), sinceOf(scope, stale.CHILDREN))),
  );
};

module.exports = {
  compile,
  isRough,
  matchesByPresence,
  mayMatch,
  isStale: dependsOn(stale.isStale),
  mayBeStale: dependsOn(stale.mayHaveChanged),
};
