// Names that another runtime, or a test framework, defines.

const run = require("../language/run.js");

/** @param {string} names */
const setOf = (names) => new Set(names.trim().split(/\s+/));

const OUTSIDE_BROWSERS = setOf(`
  process require module exports global Buffer setImmediate clearImmediate __dirname __filename define Deno Bun
  importScripts WorkerGlobalScope`);

const TEST_FRAMEWORKS = setOf(`
  describe it test expect suite context specify before after beforeEach afterEach beforeAll afterAll setup teardown
  suiteSetup suiteTeardown xit fit xtest xdescribe fdescribe jest vi vitest jasmine spyOn fail pending assert should
  chai sinon mocha cy Cypress QUnit bench expectTypeOf assertType browser page`);

/** Node is known not to have these (N18), and a file that asks for Node should hear so. */
const BROWSER_SCHEDULERS = setOf(`
  requestAnimationFrame cancelAnimationFrame requestIdleCallback cancelIdleCallback MutationObserver scheduler`);

module.exports = {
  /** @param {string} name */
  isOnlyOutsideBrowsers: (name) => OUTSIDE_BROWSERS.has(name),
  /** @param {string} name */
  mayExistUnderNode(name) {
    if (BROWSER_SCHEDULERS.has(name)) return !run.settings.explicitRuntime;
    return TEST_FRAMEWORKS.has(name) || OUTSIDE_BROWSERS.has(name) || require("../browser/platform.js").has(name);
  },
};
