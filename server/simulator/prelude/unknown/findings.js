// What `reach.js` finds out about some code.

const run = require("../language/run.js");
const { NativeMap, NativeSet } = require("./native.js");
const { PRINTS, THROWS, CALLS, ANYTHING, DEFERS } = require("./summaries.js").flags;

/** @typedef {import("./functions.js").Use} Use */
/** @typedef {import("./value.js").Facts} Facts */
/** @typedef {{ name: string, read: () => unknown, write: (value: unknown) => void, takesData: boolean }} Variable Or a property. */

class Findings {
  flags = 0;
  /** Whether it calls the platform in a way that may fire or cancel callbacks. */
  usesPlatform = false;
  /** Whether it would, if there were any. */
  mayFire = false;
  /** Whether a later look could find more. */
  mayGrow = false;
  /** The functions of the open file that it can run, and those among them that are no more than a property away. @type {Set<number>} */
  sites = new NativeSet();
  /** @type {number[]} */ givenSites = [];
  /** Console methods that were passed on. @type {Function[]} */ loggers = [];
  /** @type {Function[]} */ resolvers = [];
  /** @type {Function[]} */ rejecters = [];
  /** What it can change. @type {Set<object>} */ objects = new NativeSet();
  /** @type {Set<Facts>} */ unknowns = new NativeSet();
  /** @type {Variable[]} */ variables = [];
  /** Objects of packages and of the platform, with the method that it calls on each. @type {Array<[any, string]>} */
  receivers = [];

  /** What the code calls each of those objects. @type {Map<unknown, string>} */
  names = new NativeMap();
  isCutShort = false;
  /** A package may do anything with what it has been given. */
  runsPackage = false;
  runsProject = false;
  /** The items of a typed array cannot be made unknown. */
  changesBytes = false;
  usesBytes = false;
  /** What it gives away, and what the functions that it makes and keeps use. @type {unknown[]} */
  keptValues = [];
  /** @type {Use[]} */
  keptUses = [];
  /** The names that it gives a function that prints. @type {Use[]} */
  receivingUses = [];
  callsFunctions = false;
  /** For each function, the properties that it names (`effects/members.rs`). @type {string[]} */
  members = [];

  get prints() {
    return (this.flags & PRINTS) !== 0;
  }

  get isUnbounded() {
    return (this.flags & ANYTHING) !== 0 || (this.runsPackage && run.hasLoosePrinters);
  }

  /** Whether running it can move a log by itself. */
  get isLoud() {
    return this.prints || this.isUnbounded || this.usesPlatform;
  }

  /** Whether running it or not makes no difference but in what it writes. */
  get isQuiet() {
    return (
      !this.isLoud && !this.runsPackage && !(this.flags & THROWS) && this.resolvers.length + this.rejecters.length === 0
    );
  }

  get calls() {
    return (this.flags & CALLS) !== 0;
  }

  /** Whether some of it may run later: it makes functions, or calls the program's. */
  get schedules() {
    return this.callsFunctions || (this.flags & DEFERS) !== 0;
  }

  get changes() {
    return this.objects.size + this.unknowns.size + this.variables.length > 0 || this.changesBytes;
  }
}

module.exports = { Findings };
