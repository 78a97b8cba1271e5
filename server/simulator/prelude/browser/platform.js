// The names that a window has, besides the language's own: the `globals` package's list, corrected for Chromium 156.

const host = require("../host.js");

/** Missing from the list, and tested for by real code. */
const UNLISTED =
  /^(chrome|WebKit(CSSMatrix|MutationObserver)|webkit(URL|(Request|Cancel)AnimationFrame|SpeechRecognition))$/;
/** Listed, but absent, and likely names for a page's own globals. */
const ABSENT = /^(ai|AI|model|when)$/;
/** The list has only the window's handlers, and none with a prefix. */
const UNLISTED_HANDLERS =
  /^on(readystatechange|visibilitychange|(fullscreen|pointerlock)(change|error)|touch(start|move|end|cancel)|webkit(animation(start|iteration|end)|transitionend))$/;

/** @param {string} name */
const isListed = (name) => name.isWellFormed() && host.isGlobalOf("browser", name);

/** What code tests for to learn that it is not in a page. */
const ELSEWHERE =
  /^(process|require|module|exports|global|Buffer|(set|clear)Immediate|__(dir|file)name|define|Deno|Bun|importScripts|WorkerGlobalScope)$/;

module.exports = {
  /** @param {string} name */
  isOnlyElsewhere: (name) => ELSEWHERE.test(name),
  /** @param {PropertyKey} name */
  has: (name) => typeof name === "string" && (isListed(name) ? !ABSENT.test(name) : UNLISTED.test(name)),
  /** @param {PropertyKey} name */
  isHandlerName: (name) =>
    typeof name === "string" && name.startsWith("on") && (isListed(name) || UNLISTED_HANDLERS.test(name)),
};
