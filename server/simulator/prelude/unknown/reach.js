// The run's half of the one static analysis (`syntax/rewrite/effects/`). From some values or a summary, it
// follows properties and the names that functions use, and finds all that could be run or changed through them.
// What it cannot follow may do anything.

const host = require("../host.js");
const run = require("../language/run.js");
const { NativeMap, NativeSet, append } = require("./native.js");
const { NativePromise } = require("../language/promises.js");
const { references } = require("../language/scheduling.js");
const { proxyParts, targetOf } = require("../language/v8.js");
const state = require("./state.js");
const { Findings } = require("./findings.js");
const fixtures = require("./fixtures.js");
const { boundParts, describe, isOwn, isPlatforms, kindOf, summaryOf } = require("./functions.js");
const {
  READING,
  attempt,
  classOf,
  contentsOf,
  hasInnerState,
  isGenerator,
  isObject,
  isPlainData,
  lookUp,
  membersOf,
  peek,
} = require("./objects.js");
const summaries = require("./summaries.js");
const { factsOf, isUnknown } = require("./value.js");

/** @typedef {import("./functions.js").Summary} Summary */
/** @typedef {import("./functions.js").Use} Use */
/** @typedef {import("./value.js").Facts} Facts */
/** @typedef {Reach} Found */

const { READ, INSPECT, MEMBERS, VALUE, CALL, WRITE, WRITE_DATA, RECEIVE, KEPT } = summaries.usages;
const { PRINTS, KEEPS_PRINTER, ANYTHING, FIRES } = summaries.flags;
const MOST_VALUES = 20_000;

const { getOwnPropertyDescriptor, ownKeys } = Reflect;

/** Stands among values for some other of them, which are found only when they are looked at. */
class Lead {
  /** @param {(reach: Reach) => void} follow */
  constructor(follow) {
    this.follow = follow;
  }

  /** @param {object} value */
  static is = (value) => #brand in value;
  // oxlint-disable-next-line no-unused-private-class-members -- `is` tests for it without springing a trap
  #brand = true;
}

/** @param {any} value @returns {import("./fixtures.js").Fixture | undefined} */
const fixtureOf = (value) =>
  fixtures.exist && run.settings.hasEntry && isObject(value) ? lookUp(value, fixtures.FIXTURE).found?.value : undefined;

/** Some function of the file that prints. */
const PRINTER = new Lead((reach) => void (reach.flags |= PRINTS | KEEPS_PRINTER | ANYTHING));
/** Some function of a package. */
const PACKAGE = new Lead((reach) => void (reach.runsPackage = true));
/** Every callback that the platform holds. */
const LISTENERS = new Lead((reach) => run.triggers.forEach((list) => reach.addAll(list(), false)));

/** @param {Function} callee */
const isPublic = (callee) => run.moduleFunctions.has(callee) || peek(globalThis, peek(callee, "name")) === callee;

class Reach extends Findings {
  /** Reads of names that have no value yet. Giving them one is no write that guarded code reports. @type {Array<() => unknown>} */
  unset = [];
  /** The fixtures that it uses, each with the method that it calls, or "" if it is given away. @type {Array<[any, string]>} */
  fixtures = [];

  /** For each value, unknown's facts and origin seen, whether as changeable. @type {Map<unknown, boolean>} */
  #seen = new NativeMap();
  /** For each function seen, its receivers. @type {Map<Function, Set<unknown>>} */
  #called = new NativeMap();
  /** The short paths that were followed from each value. @type {Map<unknown, Set<string>>} */
  #followed = new NativeMap();
  /** @type {Summary[]} */
  #later = [];
  #isGiven = true;

  /** What code out of sight of one origin holds from before. @type {(origin: import("./value.js").Origin) => unknown[]} */
  static heldBy = () => [];
  /** Leaves out the entry, and the functions around it. @type {(values: unknown[]) => unknown[]} */
  static withoutRunning = (values) => values;

  /**
   * @param {(reach: Reach) => void} start
   * @param {{ earlier?: Reach, until?: (reach: Reach) => boolean }} [options] What `earlier` has found is left out.
   */
  constructor(start, { earlier, until } = {}) {
    super();
    if (earlier) [this.#seen, this.#called, this.unset] = [earlier.#seen, earlier.#called, earlier.unset];
    const wasLooking = state.isLooking;
    const site = run.cursor[0];
    const progress = state.progress;
    state.isLooking = true;
    try {
      start(this);
      this.#isGiven = false;
      for (const summary of this.#later) {
        if (until?.(this)) break;
        for (let at = 3; at < summary.length; at++) this.#addUse(/** @type {Use} */ (summary[at]));
      }
    } catch {
      // The stack may be full, or the program may have replaced the built-ins.
      this.flags |= ANYTHING;
    }
    [state.isLooking, run.cursor[0], state.progress] = [wasLooking, site, progress];
  }

  /** Whether a name that had no value has one now. */
  get isOutdated() {
    return this.unset.some((read) => attempt(read) !== undefined);
  }

  get size() {
    return this.#seen.size;
  }

  /** @param {unknown[]} values @param {boolean} mayChange @param {unknown} [owner] */
  addAll(values, mayChange, owner) {
    for (let at = 0; at < values.length; at++) this.add(values[at], mayChange, owner);
  }

  /** A value that is given away. @param {any} value @param {boolean} mayChange @param {unknown} [owner] */
  add(value, mayChange, owner) {
    if (!isObject(value) || value === globalThis) return;
    if (ArrayBuffer.isView(value)) return void ((this.usesBytes = true), (this.changesBytes ||= mayChange));
    const isReal = !isUnknown(value);
    if (isReal && typeof value === "function" && !targetOf(value)) this.addFunction(value, owner);
    if (!this.#isNew(value, mayChange)) return;
    if (this.#seen.size > MOST_VALUES) {
      this.isCutShort = true;
      return void (this.flags |= ANYTHING);
    }
    if (Lead.is(value)) return /** @type {Lead} */ (value).follow(this);
    if (targetOf(value)) return this.#addProxy(value, mayChange);
    if (run.triggers.size > 0) this.addAll(run.triggers.get(value)?.() ?? [], false);
    if (isReal && fixtureOf(value)) this.#addFixture(value, "", mayChange);
    else if (isReal) this.#addObject(value, mayChange);
    else this.#addUnknown(value, mayChange);
  }

  /** @param {object} thing @param {boolean} mayChange */
  #isNew(thing, mayChange) {
    const before = this.#seen.get(thing);
    if (before === true || before === mayChange) return false;
    this.#seen.set(thing, mayChange);
    return true;
  }

  /** @param {object} owner @param {string} method @param {boolean} mayChange */
  #addFixture(owner, method, mayChange) {
    append(this.fixtures, [owner, method]);
    fixtureOf(owner)?.follow(this, owner, mayChange);
  }

  /** @param {object} proxy @param {boolean} mayChange */
  #addProxy(proxy, mayChange) {
    const [target, handler] = proxyParts(proxy);
    const traps = membersOf(handler).filter((trap) => typeof trap === "function");
    if (traps.length === 0 || traps.some((trap) => kindOf(trap) !== "prelude"))
      this.addAll([target, handler], mayChange);
  }

  /** @param {any} value @param {boolean} mayChange */
  #addObject(value, mayChange) {
    if (run.selfContained.has(value)) return;
    if (typeof value === "function" && !isOwn(value)) return;
    if (mayChange && (isPlainData(value) || hasInnerState(value))) this.objects.add(value);
    if (mayChange && hasInnerState(value) && "signal" in value) this.objects.add(value.signal);
    if (typeof value === "object" && isGenerator(value)) this.flags |= ANYTHING;
    if (typeof value === "object" && !isPlainData(value)) this.mayGrow = true;
    this.add(host.inspectPromise(value)?.value, mayChange);
    this.#addProperties(value, value, mayChange);
    this.addAll(contentsOf(value), mayChange);
    for (let type = classOf(value); type; type = classOf(type)) this.#addProperties(type, value, false);
  }

  /** @param {object} holder @param {unknown} receiver @param {boolean} mayChange */
  #addProperties(holder, receiver, mayChange) {
    for (const key of ownKeys(holder)) {
      const { value, get, set } = getOwnPropertyDescriptor(holder, key) ?? {};
      if (key !== "constructor") this.add(value, mayChange, receiver);
      if (get) this.#addAccessor(get, receiver, key, mayChange);
      if (set) this.#addAccessor(set, receiver, key, mayChange);
    }
  }

  /** @param {Function} accessor @param {any} receiver @param {PropertyKey} key @param {boolean} mayChange */
  #addAccessor(accessor, receiver, key, mayChange) {
    if (!isPlatforms(accessor)) this.addFunction(accessor, receiver);
    else if (isObject(receiver) && peek(receiver, Symbol.toStringTag) === "Module") this.add(receiver[key], mayChange);
  }

  /** @param {any} value @param {boolean} mayChange */
  #addUnknown(value, mayChange) {
    const facts = factsOf(value);
    this.#touch(facts, mayChange);
    if (facts.isData && facts.known && !targetOf(facts.known)) {
      for (let holder = /** @type {object | undefined} */ (facts.known); holder; holder = classOf(holder)) {
        this.#addProperties(holder, value, mayChange);
      }
    }
    this.addAll(facts.lost ?? [], mayChange);
    if (typeof value === "object") this.#addProperties(value, value, mayChange);
  }

  /** @param {Facts} facts @param {boolean} mayChange */
  #touch(facts, mayChange) {
    if (!this.#isGiven && !facts.isData && this.#isNew(facts.origin, true))
      this.addAll(Reach.heldBy(facts.origin), false);
    if (!this.#isNew(facts, mayChange)) return;
    if (mayChange && facts.isData && !facts.isVolatile && !facts.type && !facts.likely) this.unknowns.add(facts);
    if (facts.leadsTo) this.addAll(facts.leadsTo, mayChange);
    if (facts.read) for (const { value } of facts.read.values()) if (!isUnknown(value)) this.add(value, mayChange);
  }

  /** A function that may be called. @param {any} callee @param {unknown} receiver */
  addFunction(callee, receiver) {
    const receivers = this.#called.get(callee) ?? new NativeSet();
    const kind = kindOf(callee);
    if (this.#isGiven && kind === "own") append(this.givenSites, summaryOf(callee, receiver)?.[1] ?? 0);
    if (receivers.has(receiver)) return;
    this.#called.set(callee, receivers.add(receiver));
    this.callsFunctions = true;
    if (kind === "resolve") append(this.resolvers, callee);
    else if (kind === "reject") append(this.rejecters, callee);
    else if (kind === "package") this.runsPackage = true;
    else if (kind === "prelude") this.#addPrelude(callee, receiver);
    else if (kind === "bound") {
      const [target, self, ...args] = boundParts.get(callee) ?? [];
      if (target === undefined) this.usesPlatform = true;
      else if (isUnknown(target)) this.add(target, false);
      else this.#call(target, self, "");
      this.addAll(args, true);
    } else if (kind !== "native") {
      this.runsProject = true;
      const summary = summaryOf(callee, receiver);
      if (!summary) return void (this.flags |= ANYTHING);
      if (summary[1] > 0) this.sites.add(summary[1]);
      if (kind === "class" && summary[0] & PRINTS) this.flags |= ANYTHING;
      if (kind === "class" && !this.#isGiven) append(this.keptValues, callee);
      this.addSummary(summary);
    }
  }

  /** The code of an entry, which is not counted among the functions that it can run. @param {(args: unknown[]) => any} call */
  addEntry(call) {
    const summary = describe(call);
    if (summary) this.addSummary(summary);
    else this.flags |= ANYTHING;
  }

  /** @param {Function} callee @param {unknown} receiver */
  #addPrelude(callee, receiver) {
    if (run.triggers.has(callee)) {
      this.usesPlatform = true;
      this.addAll(run.triggers.get(callee)?.() ?? [], false);
    } else if (run.closures.has(callee)) {
      this.addAll(run.closures.get(callee) ?? [], false);
    } else if (references.has(callee)) {
      append(this.loggers, callee);
      this.flags |= PRINTS | ANYTHING;
    } else if (!run.selfContained.has(callee) && !peek(callee, "prototype")) {
      // One that the platform made for this program, such as a stream's `done`, may set off anything.
      // A test runner's own say what they can, as triggers.
      const isLoose = (receiver === undefined || isPlainData(receiver)) && !run.settings.runner;
      if (isLoose && !isPublic(callee)) this.flags |= ANYTHING;
      // Any other keeps no state but callbacks.
      const isMethod = typeof receiver === "object" && !isPlainData(receiver) && receiver !== globalThis;
      this.mayGrow = this.mayFire = true;
      this.usesPlatform ||= isMethod || run.triggers.size > 0 || run.hasUnseenListeners || host.isAnyWaiting();
    }
  }

  /** Code that may run. @param {Summary} summary */
  addSummary(summary) {
    this.flags |= summary[0];
    this.mayGrow ||= summary.length > 3;
    append(this.members, summary[2]);
    append(this.#later, summary);
    if (summary[0] & FIRES) this.add(LISTENERS, false);
  }

  /** This runs very often, so it takes no array apart. @param {Use} use */
  #addUse(use) {
    const root = attempt(use[2]);
    if (use[0] === RECEIVE) return append(this.receivingUses, use);
    if (use[0] >= KEPT) append(this.keptUses, use);
    if (root === undefined) append(this.unset, use[2]);
    if (typeof use[3] === "function") {
      append(this.variables, { name: use[1], read: use[2], write: use[3], takesData: use[0] % KEPT === WRITE_DATA });
      return this.add(root, true);
    }
    if (!isObject(root)) return;
    const followed = this.#followed.get(root) ?? new NativeSet();
    const path = `${use[0]} ${use[3]} ${use[4]}`;
    if (use.length <= 5 && followed.has(path)) return;
    if (use.length <= 5) this.#followed.set(root, followed.add(path));
    this.#follow(use, 3, use[1], root, undefined, "");
  }

  /**
   * @param {Use} use
   * @param {number} at Where in `use` the keys still to read from `value` begin.
   * @param {string} name
   * @param {any} value
   * @param {unknown} owner What `value` was read from.
   * @param {string} lastKey
   */
  #follow(use, at, name, value, owner, lastKey) {
    if (!isObject(value)) return;
    if (ArrayBuffer.isView(value) && at < use.length)
      return this.add(value, use[0] % KEPT >= CALL && !READING.has(use[at]));
    const usage = use[0] % KEPT;
    if (!this.names.has(value)) this.names.set(value, name);
    if (at === use.length) return this.#use(usage, value, owner, lastKey);
    const key = use[at];
    const isWrite = at + 1 === use.length && usage >= WRITE;
    if (key === 0) {
      if (isWrite || isUnknown(value) || !isPlainData(value) || classOf(value))
        return this.add(value, usage >= MEMBERS);
      for (const member of membersOf(value)) this.#follow(use, at + 1, name, member, value, "");
      return;
    }
    const { holder, found } = lookUp(value, key);
    const next = (/** @type {unknown} */ member) => this.#follow(use, at + 1, `${name}.${key}`, member, value, key);
    const accessor = isWrite ? found?.set : found?.get;
    if (accessor && !isPlatforms(accessor)) {
      this.addFunction(accessor, value);
    } else if (isWrite) {
      this.#write(usage, `${name}.${key}`, value, key, holder);
    } else if (found || !holder) {
      next(accessor ? attempt(() => Reflect.get(value, key)) : found?.value);
    } else if (!isUnknown(holder)) {
      this.add(holder, usage >= MEMBERS);
      this.#followProxy(holder, value, key, next);
    } else {
      this.#followUnknown(use, at, holder, next);
    }
  }

  /** The window and `process` find their members through a proxy of ours. @param {object} proxy @param {object} value @param {string} key @param {(member: unknown) => void} next */
  #followProxy(proxy, value, key, next) {
    const trap = peek(proxyParts(proxy)[1], "get");
    if (typeof trap === "function" && kindOf(trap) === "prelude") next(attempt(() => Reflect.get(value, key)));
  }

  /** @param {Use} use @param {number} at @param {any} value @param {(member: unknown) => void} next */
  #followUnknown(use, at, value, next) {
    const facts = factsOf(value);
    const usage = use[0] % KEPT;
    const key = use[at];
    if (facts.wraps) this.addAll(Reach.withoutRunning(facts.wraps), false);
    if (usage >= CALL && facts.known && targetOf(facts.known)) this.addAll([...run.observers], false);
    if (!facts.isData || (usage === CALL && at + 1 === use.length)) {
      if (usage >= MEMBERS) this.#touch(facts, usage >= CALL && !READING.has(key));
      if (usage >= MEMBERS) this.addAll(facts.leadsFor?.(key) ?? [], false, value);
    } else next(attempt(() => value[key]));
  }

  /** @param {number} usage @param {string} name @param {any} owner @param {string} key @param {unknown} holder */
  #write(usage, name, owner, key, holder) {
    if (isUnknown(owner) && !Object.prototype.hasOwnProperty.call(typeof owner === "object" ? owner : {}, key)) {
      const facts = factsOf(owner);
      if (facts.known && targetOf(facts.known)) this.addAll([...run.observers], false);
      if (facts.isData) this.unknowns.add(facts);
      else this.#touch(facts, false);
      return;
    }
    const isFixture = fixtureOf(owner) !== undefined;
    const isPrograms =
      isFixture || isPlainData(owner) || isUnknown(owner) || typeof owner === "function" || owner === globalThis;
    const isNewKey = holder !== owner && isPlainData(owner) && !isFixture;
    if (targetOf(owner) || (isPrograms && Array.isArray(owner)) || isNewKey) return this.add(owner, true);
    if (hasInnerState(owner)) return this.add(owner, true);
    if (!isPrograms) return void this.addAll([...run.observers], false);
    const read = () => peek(owner, key);
    append(this.variables, { name, read, write: (value) => (owner[key] = value), takesData: usage === WRITE_DATA });
    this.add(read(), true);
  }

  /** @param {number} usage @param {any} value @param {unknown} owner @param {string} key @returns {void} */
  #use(usage, value, owner, key) {
    if (usage === CALL && typeof value === "function" && !isUnknown(value)) return this.#call(value, owner, key);
    if (usage === VALUE || usage === MEMBERS) append(this.keptValues, value);
    if (usage === READ) {
      for (const method of ["toString", "valueOf", Symbol.toPrimitive]) this.#callMember(value, method);
    } else if (usage === MEMBERS && isPlainData(value) && !classOf(value)) {
      this.#addProperties(value, value, true);
      this.addAll(contentsOf(value), true);
    } else this.add(value, usage !== INSPECT, owner);
  }

  /** @param {object} value @param {PropertyKey} key */
  #callMember(value, key) {
    const method = lookUp(value, key).found?.value;
    if (typeof method === "function" && !targetOf(method) && kindOf(method) !== "prelude")
      this.addFunction(method, value);
  }

  /** @param {Function} callee @param {any} receiver @param {string} key @returns {void} */
  #call(callee, receiver, key) {
    if (targetOf(callee)) this.add(callee, false);
    const real = /** @type {Function} */ (run.unwrapped.get(callee) ?? targetOf(callee) ?? callee);
    const kind = isUnknown(real) || targetOf(real) ? "native" : kindOf(real);
    if (kind === "native" || (kind === "prelude" && receiver instanceof NativePromise)) {
      if (!isObject(receiver) || receiver === globalThis) return;
      if (typeof receiver === "function" && !isUnknown(receiver)) return this.#call(receiver, undefined, "");
      if (receiver instanceof Date && !key.startsWith("set")) return;
      return READING.has(key) && isPlainData(receiver)
        ? this.#use(MEMBERS, receiver, undefined, "")
        : this.add(receiver, true);
    }
    if (kind === "prelude" && run.selfContained.has(receiver)) return;
    if ((kind === "package" || kind === "prelude") && fixtureOf(receiver)) this.#addFixture(receiver, key, false);
    else if (kind === "package" || kind === "prelude") {
      if (kind === "prelude") this.add(receiver, hasInnerState(receiver) && !READING.has(key));
      if (typeof receiver === "object") append(this.receivers, [receiver, key]);
    }
    if (fixtureOf(callee)) this.#addFixture(callee, "handle", false);
    this.addFunction(real, receiver);
    // `new` gives access to the methods.
    if (kind === "own") this.add(peek(real, "prototype"), false);
  }
}

module.exports = { LISTENERS, Lead, PACKAGE, PRINTER, Reach, fixtureOf };
