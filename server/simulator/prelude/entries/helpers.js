// The object that rewritten code calls (`syntax/rewrite/`).

const host = require("../host.js");
const run = require("../language/run.js");
const { caught } = require("../language/errors.js");
const promises = require("../language/promises.js");
const printing = require("../common/console.js");
const components = require("./components/index.js");

const { cursor, none } = run;
const { assign, defineProperty, freeze } = Object;

const NativeBytes = Uint8Array;
/** By site: whether the recorder wants no more calls of that function. */
let seenEnough = new NativeBytes(0);

/** @param {number} count */
const setSiteCount = (count) => void (seenEnough = new NativeBytes(count));

/** A `finally` block, or a `catch` that has no name for the error, passes nothing. @param {unknown[]} error */
function caughtAndNoted(...error) {
  caught(error[0]);
  if (error.length > 0) run.remarks?.noteError("caught", error[0]);
}

function createHelpers() {
  let wantsSteps = run.settings.timeline;

  const helpers = {
    __proto__: null,
    cursor,
    none,
    /** @template T @param {number} site @param {T} value */
    at(site, value) {
      cursor[0] = site;
      if (wantsSteps) wantsSteps = host.step(site);
      return value;
    },
    /** @param {number} site */
    $enter(site) {
      if (!seenEnough[site] && !host.enter(site, cursor[0])) seenEnough[site] = 1;
      if (wantsSteps) wantsSteps = host.step(site);
      cursor[0] = 0;
    },
    /** @param {number} site @param {unknown} value */
    await: (site, value) => promises.awaited("await", site, helpers.at(site, helpers.wrote(value))),
    /** @template T @param {T} value */
    wrote: (value) => value,
    /** @template T @param {T} value */
    same: (value) => value,
    returns: run.remarks?.noteReturn,
    /** @param {Function} declared */
    nameDefault: (declared) => defineProperty(declared, "name", { value: "default" }),
    caught: run.remarks ? caughtAndNoted : caught,
    atLine: printing.atLine,
    logger: printing.logger,
    reference: printing.reference,
    referenceIn: printing.referenceIn,
    lastReference: printing.lastReference,
    async: () => require("../language/async-iteration.js"),
    /** @param {number} from @param {unknown} specifier */
    import: (from, specifier) => require("../language/modules/esm.js").importDynamically(from, specifier),
    /** @param {number} id @param {number} request */
    importHere: (id, request) => require("../language/modules/esm.js").importHere(id, request),
    beforeImports: () => run.beforeImports?.(),
    nodeEnv: () => (run.runtime.isBundled ? "development" : Reflect.get(globalThis, "process").env.NODE_ENV),
    /** @param {ConstructorParameters<typeof import("../common/decorators.js")>} args */
    decorators: (...args) => new (require("../common/decorators.js"))(...args),
    /** Compiled for an old target, this syntax takes other ticks. @template T @param {string} syntax @param {T} value */
    isCompiled(syntax, value) {
      run.unknowns.doubt("model", `${syntax} as TypeScript compiles it`);
      return value;
    },
    /** @param {number} id */
    importMeta: (id) => require("../language/modules/esm.js").importMeta(id),
    ...components.helpers,
  };
  if (run.settings.guarded) assign(helpers, require("../unknown/guards.js").wrap(helpers.at, helpers.$enter));
  if (run.settings.hasEntry || run.settings.isProbing) assign(helpers, require("./functions.js").helpers);
  if (run.settings.isProbing) assign(helpers, require("../unknown/progress.js"));
  components.install(freeze(helpers));
  return helpers;
}

module.exports = { createHelpers, setSiteCount };
