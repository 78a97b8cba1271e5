// The globals that Node adds to the language, as the `globals` package lists them.

const host = require("../host.js");

/** Listed, but only the wrapper of a CommonJS module supplies them. */
const NOT_GLOBAL = /^(require|module|exports|__filename|__dirname)$/;

/** Those who may run the file in Node's place, or with globals of their own. */
const HOSTS = "browser worker amd deno bun jest vitest mocha jasmine qunit chai protractor".split(" ");
const UNLISTED = /^(Deno|Bun|cy|Cypress|sinon|page|bench|expectTypeOf|assertType)$/;
/** Node is known not to have these (N18), and a file that asks for Node should hear so. */
const BROWSER_SCHEDULERS = /^((request|cancel)(AnimationFrame|IdleCallback)|MutationObserver|scheduler)$/;

module.exports = {
  /** Whether another runtime, or a test framework, defines it. @param {string} name @param {boolean} isSurelyNode */
  isKnownElsewhere(name, isSurelyNode) {
    if (BROWSER_SCHEDULERS.test(name)) return !isSurelyNode;
    return UNLISTED.test(name) || (!NOT_GLOBAL.test(name) && HOSTS.some((each) => host.isGlobalOf(each, name)));
  },
  /** @param {string} name */
  has: (name) => host.isGlobalOf("node", name) && !NOT_GLOBAL.test(name),
};
