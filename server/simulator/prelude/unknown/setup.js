// In an entry's setup, what a statement decides by asking becomes unknown (`syntax/rewrite/setup.rs`).

const run = require("../language/run.js");
const { NativeMap } = require("./native.js");
const state = require("./state.js");
const { change, renew } = require("./changes.js");
const fixtures = require("./fixtures.js");
const { attempt } = require("./objects.js");
const { Lead, PRINTER, Reach, fixtureOf } = require("./reach.js");
const { storesPrinters } = require("./subscriptions.js");

/** For each statement that has begun, the questions before it. @type {Map<number, number>} */
const before = new NativeMap();
/** The same for the statement that has just ended. */
let beforeLast = 0;

/** @param {import("./reach.js").Found} reach */
function doubtFixtures(reach) {
  const isLoud = reach.prints;
  fixtures.onAsked?.(beforeLast, isLoud);
  for (const [owner, uses] of Map.groupBy(reach.fixtures, (use) => use[0])) {
    fixtureOf(owner)?.doubt?.(
      owner,
      uses.map((use) => use[1]),
      isLoud,
    );
  }
}

module.exports = {
  /** @param {number} id */
  beginStatement(id) {
    if (!run.isSettingUp) return;
    before.set(id, state.questions);
    fixtures.onStatement?.();
  },
  /** @param {number} id */
  hasAsked: (id) =>
    run.isSettingUp && !run.settings.isProbing && (beforeLast = before.get(id) ?? -1) !== state.questions,
  /**
   * @param {import("./functions.js").Summary} summary
   * @param {Array<[name: string, read: () => unknown, write: (value: unknown) => void]>} declared
   */
  forgetStatement(summary, ...declared) {
    const code = new Lead((reach) => reach.addSummary(summary));
    const isLoud = storesPrinters(code.follow);
    const reach = new Reach(code.follow);
    change(reach, "the setup", isLoud ? [PRINTER] : []);
    for (const [name, read, write] of declared) {
      if (fixtureOf(attempt(read))) reach.fixtures.push([read(), ""]);
      else renew({ name, read, write, takesData: false }, isLoud ? [code] : []);
    }
    if (fixtures.exist) doubtFixtures(reach);
  },
};
