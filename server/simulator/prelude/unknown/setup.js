// In an entry's setup, what a statement decides by asking becomes unknown (`syntax/rewrite/setup.rs`).

const run = require("../language/run.js");
const { NativeMap } = require("./native.js");
const state = require("./state.js");
const { change, renew } = require("./changes.js");
const { Lead, PRINTER, Reach } = require("./reach.js");
const { storesPrinters } = require("./subscriptions.js");

/** For each statement that has begun, the questions before it. @type {Map<number, number>} */
const before = new NativeMap();

module.exports = {
  /** @param {number} id */
  beginStatement: (id) => void (run.isSettingUp && before.set(id, state.questions)),
  /** @param {number} id */
  hasAsked: (id) => run.isSettingUp && before.get(id) !== state.questions,
  /**
   * @param {import("./functions.js").Summary} summary
   * @param {Array<[name: string, read: () => unknown, write: (value: unknown) => void]>} declared
   */
  forgetStatement(summary, ...declared) {
    const code = new Lead((reach) => reach.addSummary(summary));
    const isLoud = storesPrinters(code.follow);
    change(new Reach(code.follow), "the setup", isLoud ? [PRINTER] : []);
    for (const [name, read, write] of declared) renew({ name, read, write, takesData: false }, isLoud ? [code] : []);
  },
};
