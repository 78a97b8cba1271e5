// A fixture is an object that stays real in an entry, whatever could reach it: a server, a framework's app, a request.
// It says by itself what its holder can run or change.

/**
 * @typedef {object} Fixture
 * @property {(reach: import("./reach.js").Found, owner: any, mayChange: boolean) => void} follow
 * @property {(owner: any, methods: string[], isLoud: boolean) => void} [doubt] In another world, the setup may have called these on it. An empty name stands for any.
 */

const FIXTURE = Symbol("fixture");

const fixtures = {
  FIXTURE,
  exist: false,
  /** Makes a fixture of an object, and of all that inherit from it. @param {object} owner @param {Fixture} fixture */
  add(owner, fixture) {
    fixtures.exist = true;
    Object.defineProperty(owner, FIXTURE, { value: fixture, configurable: true, enumerable: false });
  },
  /** Told when a statement of the setup begins. @type {(() => void) | undefined} */
  onStatement: undefined,
  /** Told when one has asked a question, with the count of those before it. @type {((questions: number, isLoud: boolean) => void) | undefined} */
  onAsked: undefined,
};

module.exports = fixtures;
