// The functions that a framework is given. Each gets a wrapper, and one that is out of sight gets a stand-in.

const host = require("../../host.js");
const run = require("../../language/run.js");
const { microtask, siteOf, task } = require("../../language/scheduling.js");
const state = require("../../unknown/state.js");
const { mayReport } = require("../../unknown/failures.js");
const fixtures = require("../../unknown/fixtures.js");
const { boundParts, isOwn, kindOf, summaryOf } = require("../../unknown/functions.js");
const { enter, handOver } = require("../../unknown/out-of-sight.js");
const { departs, doubt } = require("../../unknown/questions.js");
const { PACKAGE, Reach } = require("../../unknown/reach.js");
const { flags } = require("../../unknown/summaries.js");
const { factsOf, isUnknown, unknown } = require("../../unknown/value.js");
const { restore } = require("./doors.js");
const { changesOf } = require("./members.js");
const { made } = require("./packages.js");

/** @typedef {"middleware" | "error" | "listener" | "router"} Role */
/** @typedef {{ proceed: () => void, fail: (error: unknown) => void, answer: () => void }} Ways What middleware can do. */
/**
 * @typedef {object} Style How a framework calls its middleware.
 * @property {(act: (ways: Ways) => void) => Function} make
 * @property {(args: any[]) => unknown} skip Passes the request on, as if the middleware were not there.
 * @property {(result: unknown) => unknown} [tidy] What the framework gets in place of an unknown result.
 */

/** Common middleware that runs none of the project's functions, unless it is given them. */
const PLAIN =
  /^((json|urlencoded|text|raw|body|cookie)Parser|(cors|helmet)Middleware|cors|logger|session|compression|serveStatic|allowedMethods|query|expressInit)$/;

/** By wrapper. @type {WeakMap<object, Handler>} */
const handlers = new WeakMap();
/** The middleware that a package has made one function of. @type {WeakMap<object, unknown[]>} */
const bundles = new WeakMap();
/** @type {Handler[]} */
const registered = [];

fixtures.onAsked = (questions, isLoud) => {
  for (const handler of registered.filter((each) => each.questions > questions)) {
    handler.isOptional = true;
    handler.mayBePrinter ||= isLoud;
  }
};

/** What leads to the handlers: an app, a router or `next`. @type {import("../../unknown/fixtures.js").Fixture} */
const DISPATCHER = {
  follow(reach) {
    reach.runsPackage = true;
    if (!run.isSettingUp) reach.flags |= flags.ANYTHING;
  },
};

/** @param {unknown} value */
const isFrameworks = (value) => typeof value === "function" && !isUnknown(value) && !isOwn(value);

/** The request that is under way. */
const visit = {
  route: /** @type {import("./routes.js").Route | undefined} */ (undefined),
  exchange: /** @type {import("./exchange.js").Open | undefined} */ (undefined),
  /** Until the open file's code has run, nobody can tell how long the middleware takes. */
  hasRunFile: true,
  /** The turn in which a stand-in last made its choices. */
  turn: -1,
  /** The first package's middleware since the project's last. @type {{ name: string, reads: number, args: any[], hideChanges: () => void } | undefined} */
  foreign: undefined,
  handlesErrors: () => visit.route?.chain.some((each) => each.role === "error" && each.isOwn) === true,
  /** @param {import("./routes.js").Route} route @param {import("./exchange.js").Open} exchange */
  begin(route, exchange) {
    Object.assign(visit, { route, exchange, hasRunFile: route.chain.some(({ role }) => role === "listener") });
  },
};

class Handler {
  /** Whether the setup might not have added it, or might have added one that prints. */
  isOptional = false;
  mayBePrinter = false;
  questions = state.questions;
  /** For a package's function: those of the file that were made with it, and that it may call. @type {number[]} */
  wrapped = [];
  /** The path that middleware is mounted under. @type {unknown} */
  path;
  /** @type {Set<number> | undefined} */
  #reached;

  /** @param {any} callee @param {Role} role */
  constructor(callee, role) {
    const target = boundParts.get(callee)?.[0] ?? callee;
    this.callee = callee;
    this.role = role;
    this.isOwn = !isUnknown(target) && isOwn(target);
    this.site = this.isOwn ? siteOf(target) : 0;
    this.isPackages = role !== "router" && !isUnknown(target) && kindOf(target) === "package";
    this.name = isUnknown(target) ? factsOf(target).name : `${target.name}`;
  }

  get isPlain() {
    return this.isPackages && this.wrapped.length === 0 && PLAIN.test(this.name);
  }

  /** Whether it is only there to call the function at `site`. @param {number} site */
  wraps(site) {
    if (!this.isOwn || this.role === "router") return this.wrapped.includes(site);
    const isPrinter = this.site !== 0 && ((summaryOf(this.callee, undefined)?.[0] ?? 0) & flags.PRINTS) !== 0;
    return !isPrinter && this.#sites.has(site);
  }

  get #sites() {
    return (this.#reached ??= new Reach((it) => it.add(this.callee, false)).sites);
  }

  get #runsOpenFile() {
    return this.site !== 0 || this.wrapped.length > 0 || this.#sites.size > 0;
  }

  /** Adds what it can run, apart from itself if it is the entry. @param {import("../../unknown/reach.js").Found} reach @param {number} entry */
  follow(reach, entry) {
    const { callee } = this;
    if (this.role === "router" || this.isPlain) return;
    if (isUnknown(callee)) reach.addAll([...leadsOf(callee), ...Reach.heldBy(factsOf(callee).origin)], false);
    else if (this.site !== entry) reach.add(callee, false);
    else reach.addEntry((args) => callee(...args));
  }

  /** @param {Style} style @param {Function} target @param {unknown} self @param {unknown[]} args */
  call(style, target, self, args) {
    visit.hasRunFile ||= host.countLogs() > 0;
    if (this.mayBePrinter) doubt("value", "what the setup decided");
    if (this.#mayBeAbsent() && departs("missing", this.name || "the middleware")) return style.skip(args);
    if (visit.route && this.role !== "router" && this.#followsForeign(style, args)) return undefined;
    if (visit.route && this.isOwn) args.filter(isFrameworks).forEach((next) => fixtures.add(Object(next), DISPATCHER));
    const result = Reflect.apply(target, self, this.isOwn ? args.map(restore) : args);
    return isUnknown(result) && style.tidy ? style.tidy(result) : result;
  }

  /** The route that is asked for exists. Before the open file's code has run, the phantom that follows stands for plain middleware. */
  #mayBeAbsent() {
    if (!this.isOptional || this.role === "error" || isUnknown(this.callee)) return false;
    const { handlers: own = [], mounts = [] } = visit.route?.step ?? {};
    return !own.includes(this) && !mounts.includes(this) && (visit.hasRunFile || !this.isPlain);
  }

  /**
   * A package's middleware runs as for its first request. What it finds for later ones, such as a session, may be
   * anything, and it may answer them by itself. Returns whether it does.
   * @param {Style} style
   * @param {any[]} args
   */
  #followsForeign(style, args) {
    const { foreign, exchange, hasRunFile } = visit;
    const isProjects = this.isOwn || this.wrapped.length > 0;
    if (isProjects) Object.assign(visit, { foreign: undefined, hasRunFile: hasRunFile || this.#runsOpenFile });
    if (this.isPackages && !this.isPlain && this.role !== "error")
      visit.foreign ??= { name: this.name, reads: state.reads, args, hideChanges: changesOf(args[0]) };
    if (!isProjects || !foreign || foreign.reads === state.reads) return false;
    foreign.hideChanges();
    exchange?.openUp();
    if (!hasRunFile || !departs("neverCalls", foreign.name || "the middleware")) return false;
    style.make(({ answer }) => answer())(...foreign.args);
    return true;
  }

  /** Does what middleware that is out of sight may do. @param {Ways} ways */
  standIn({ proceed, fail, answer }) {
    const { name, callee } = this;
    enter(name, factsOf(callee).origin);
    handOver(name, leadsOf(callee), "lead");
    visit.exchange?.openUp();
    visit.exchange?.holdResponse();
    const isLast = visit.route?.step?.handlers.at(-1) === this;
    const isSeen = visit.hasRunFile;
    const [usual, other] = isLast ? [answer, proceed] : [proceed, answer];
    if (!isSeen && visit.turn === run.turns) return usual();
    visit.turn = run.turns;
    const error = visit.handlesErrors() && mayReport(name);
    const act = error ? () => fail(error) : isSeen && departs(isLast ? "calls" : "neverCalls", name) ? other : usual;
    atAnyTime(name, act);
  }
}

/** At once, in a microtask or in a task. @param {string} name @param {() => void} act */
function atAnyTime(name, act) {
  if (departs("true", `${name} waits for a promise`)) microtask(name, act, null);
  else if (visit.hasRunFile && departs("true", `${name} waits for I/O`)) task(name, "io", act, { handler: null });
  else act();
}

/** The program's own values that an unknown function may run. @param {unknown} callee */
function leadsOf(callee) {
  const { wraps = [], leadsTo = [] } = factsOf(callee);
  return [...wraps, ...leadsTo].filter((lead) => lead !== PACKAGE);
}

/**
 * What to give a framework in place of `callee`.
 * @param {unknown} callee
 * @param {Style} style
 * @param {Role} [role]
 * @returns {any}
 */
function admit(callee, style, role = "middleware") {
  if (handlers.has(Object(callee))) callee = handlerOf(callee)?.callee;
  if (typeof callee !== "function" && !isUnknown(callee)) return callee;
  const handler = new Handler(callee, role);
  host.noteHandedOver(handler.site);
  const target = isUnknown(callee) ? style.make((ways) => handler.standIn(ways)) : /** @type {Function} */ (callee);
  if (!run.settings.hasEntry) return target;
  const isFree = (/** @type {number} */ site) => site !== 0 && !registered.some((other) => other.site === site);
  if (handler.isPackages) handler.wrapped = (bundles.get(target)?.map(siteOf) ?? made).filter(isFree);
  const wrapper = new Proxy(target, { apply: (_, self, args) => handler.call(style, target, self, args) });
  handlers.set(wrapper, handler);
  registered.push(handler);
  return wrapper;
}

/** @template T @param {boolean} isOptional Whether what `add` registers may not apply. @param {() => T} add */
function optionally(isOptional, add) {
  const before = registered.length;
  const result = add();
  for (const handler of registered.slice(before)) handler.isOptional ||= isOptional;
  return result;
}

/** Middleware that the setup may have added in another world. @param {Style} style @param {boolean} isLoud */
function phantom(style, isLoud) {
  const wrapper = admit(unknown("middleware that the setup may add"), style);
  Object.assign(Object(handlerOf(wrapper)), { mayBePrinter: isLoud });
  return wrapper;
}

/** @param {unknown} wrapper */
const handlerOf = (wrapper) => handlers.get(Object(boundParts.get(Object(wrapper))?.[0] ?? wrapper));

/** @param {unknown[]} wrappers @param {Role} [role] For those that got no wrapper. */
const handlersOf = (wrappers, role = "middleware") => wrappers.map((it) => handlerOf(it) ?? new Handler(it, role));

module.exports = {
  DISPATCHER,
  Handler,
  admit,
  atAnyTime,
  bundles,
  handlerOf,
  handlersOf,
  optionally,
  phantom,
  visit,
};
