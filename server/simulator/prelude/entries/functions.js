// Calls a function that the file never calls, with unknown arguments.

const host = require("../host.js");
const run = require("../language/run.js");
const { cancel, task } = require("../language/scheduling.js");
const printing = require("../common/console.js");
const { factsOf, isUnknown, unknown } = require("../unknown/value.js");
const { expectNoHandler, mayFail } = require("../unknown/failures.js");
const outOfSight = require("../unknown/out-of-sight.js");
const { departs, doubt, forgetAnswers } = require("../unknown/questions.js");
const { LISTENERS, Reach } = require("../unknown/reach.js");
const components = require("./components/index.js");
const requests = require("./requests/packages.js");
const { storesPrinters } = require("../unknown/subscriptions.js");
const { earlier, forget, forgetOwner, forgetState } = require("./earlier-calls.js");
const { callsOverridden, instanceFor, instanceOf, instances } = require("./instances.js");
const {
  MOST_INSTANCES,
  attempt,
  constructorOf,
  hasMethods,
  keep,
  lasting,
  offers,
  owners,
  running,
} = require("./offers.js");

const collaborators = () => require("./collaborators.js");

/** @typedef {import("./offers.js").Offer} Offer */

const MOST_YIELDS = 12;

/** @type {{ site: number, call: (args: unknown[]) => unknown, isConstructor: boolean } | undefined} */
let ready;
/** The request that takes the place of a call. @type {ReturnType<typeof import("./requests/index.js").prepareRequest>} */
let request;
/** @type {unknown[]} */
const sharedArguments = [];
/** @type {(() => void) | undefined} */
let reentry;
let starts = 0;
let hasPassedConsole = false;
/** What the entry returned. @type {any} */
let result;

/** A framework calls its handlers only for a request, so only the file's other functions count. @param {unknown[]} handlers */
function mayPackagesHoldPrinters(handlers) {
  if (hasPassedConsole || run.hasUnseenListeners || storesPrinters((it) => it.addAll(handlers, false))) return true;
  const others = lasting.filter((value) => !handlers.includes(value));
  return new Reach((it) => it.addAll(others, false), { until: (it) => it.prints }).prints;
}

/**
 * Picks one of the functions made at `site`, and its receiver. Returns whether there is one.
 * @param {number} site
 * @param {boolean} [mayBeRequest] Whether a request that leads to it will do.
 */
function prepareEntry(site, mayBeRequest) {
  components.forgetState();
  if (components.isInCharge())
    run.mayHearUnseen = (type) => require("./events/doubts.js").mayHearUnseen(type, [lasting]);
  // A mount that finds no event makes more of them, which add nothing.
  const unmounted = offers.get(site);
  const functions = (unmounted ?? []).map(({ value }) => value);
  const inPage = () =>
    components.prepare(site, functions, running) ?? require("./events/index.js").prepare(site, forget, lasting);
  request = mayBeRequest ? (run.runtime.isBundled ? inPage() : requests.prepare(site, forget)) : undefined;
  if (request) {
    running.push(...request.running);
    run.hasLoosePrinters &&= mayPackagesHoldPrinters(request.handlers);
    result = undefined;
    return true;
  }
  const made = unmounted ?? offers.get(site);
  if (!made) return false;
  const at = made.length > 1 ? host.pickInstance(made.length, site) : 0;
  earlier.isStateKnown &&= made.length <= MOST_INSTANCES;
  const { value, callMember, holder } = made[at];
  if (!callMember) {
    running.push(value);
    if (run.settings.isProbing && hasMethods(value)) {
      ready = { site, call: (args) => Reflect.construct(value, args), isConstructor: true };
      return true;
    }
    const Type = run.settings.keepsState ? constructorOf(value) : undefined;
    const self = Type ? instanceOf(Type) : unknown("this");
    ready = { site, call: (args) => Reflect.apply(value, self, args), isConstructor: false };
    return true;
  }
  const self = holder === "instance" ? instanceOf(value) : value;
  running.push(self);
  if (holder === "owner") forgetOwner(self);
  ready = { site, call: (args) => callMember(self, args), isConstructor: holder === "class" };
  return true;
}

/** The setup is over. */
function beginEntry() {
  run.isSettingUp = false;
  forgetAnswers();
  outOfSight.beginEntry(running);
  host.leaveOpen();
  if (!earlier.isStateKnown) doubt("untried", "");
  components.beginEntry(request !== undefined);
  if (request) return request.begin(earlier.hasChangedBytes);
  // A constructor cannot be asked for its summary without running the class's fields.
  if (!ready || ready.isConstructor || run.settings.isProbing) return;
  const { call } = ready;
  const reach = new Reach((it) => it.addEntry(call));
  const listeners = reach.usesPlatform || reach.mayFire ? new Reach((it) => it.add(LISTENERS, false)) : reach;
  if (earlier.hasChangedBytes && reach.usesBytes) doubt("model", "the bytes that an earlier call may have changed");
  const isOverridden = callsOverridden(reach.sites);
  if (isOverridden) doubt("model", "a method that a subclass overrides");
  const isBounded =
    !isOverridden &&
    !reach.isUnbounded &&
    !listeners.isUnbounded &&
    !(run.hasUnseenListeners && reach.usesPlatform) &&
    reach.resolvers.length + reach.rejecters.length === 0;
  host.noteReach([...reach.sites, ...listeners.sites], isBounded);
}

/** In the search for starvation, two calls are about the same key or object. @param {number} site @param {string} name @param {number} index */
function argumentFor(site, name, index) {
  const [kind] = host.takes(site, index) ?? [];
  if (kind === "nothing" && !departs("present", name)) return undefined;
  const origin = { isArgument: true, start: run.settings.isProbing ? 0 : starts };
  // Two observers are rarely meant for one element, and two amounts are rarely the same.
  const shared = factsOf(sharedArguments[index]);
  if (shared?.origin.isObserved || shared?.isNumeric) sharedArguments[index] = undefined;
  const value =
    instanceFor(site, index) ?? sharedArguments[index] ?? unknown(name, { origin, isOptions: kind === "options" });
  if (run.settings.isProbing && !run.isSettingUp && isUnknown(value)) sharedArguments[index] = value;
  return value;
}

/** @param {number} site @param {string[]} parameters @param {boolean} isAsync */
function callEntry(site, parameters, isAsync) {
  if (request) return request.send();
  if (ready?.site !== site) return;
  const { call } = ready;
  run.entry = site;
  if (!run.isSettingUp) starts++;
  if (isAsync) expectNoHandler();
  const logs = host.countLogs();
  attempt(() => {
    const args = parameters.map((name, index) => argumentFor(site, name, index));
    if (reentry) [args[Math.max(0, args.length - 1)], reentry] = [reentry, undefined];
    if (run.settings.isProbing && !run.isSettingUp) attempt(() => collaborators().useOne([...instances.values()]));
    result = call(args);
    const tag = run.isUnknown(result) ? "" : result?.[Symbol.toStringTag];
    if (tag === "Generator") drive(result);
    if (tag === "AsyncGenerator") void (run.settings.isProbing ? takeSlowly(result) : Array.fromAsync(result));
    if (tag) result = undefined;
    if (run.settings.isProbing && !run.isSettingUp && !run.isPageWatched?.()) collaborators().startResult(result);
  });
  if (run.isSettingUp && host.countLogs() > logs) components.notePrinting(site);
}

/** Whoever holds a generator decides how fast it goes, so a witness takes each value in a task. @param {AsyncGenerator} generator */
async function takeSlowly(generator) {
  while (!(await generator.next()).done) await new Promise((resume) => task("unknown promise", "io", () => resume(0)));
}

/** Resumes a generator with unknown values, or with an error. @param {Generator} generator */
function drive(generator) {
  let step = generator.next();
  for (let count = 0; !step.done; count++) {
    if (count === MOST_YIELDS) return doubt("loop", "what resumes the generator");
    if (host.isAnyWaiting()) doubt("callback", "what resumes the generator");
    const error = mayFail("the yield");
    step = error ? generator.throw(error) : generator.next(unknown("what the yield gives"));
  }
}

module.exports = {
  helpers: {
    /** @param {number} site @param {unknown} value */
    reference(site, value) {
      hasPassedConsole = run.hasLoosePrinters = true;
      return printing.reference(site, value);
    },
    /** The rest parameter or `arguments` of the function at `site`. @param {number} site @param {unknown} list */
    variadic: (site, list) =>
      site === run.entry
        ? unknown("the argument list", { exists: true, isData: true, members: { isData: false } })
        : list,
    /** @param {number} site @param {boolean} mayRunLater @param {Function} value */
    offer(site, mayRunLater, value) {
      keep(site, { value }, mayRunLater);
      return value;
    },
    /** @param {number} site @param {Offer["holder"]} holder @param {Offer["callMember"]} callMember @param {any} value */
    offerMember(site, holder, callMember, value) {
      keep(site, { value, callMember, holder }, true);
      if (run.isSettingUp) owners.add(value);
      return value;
    },
  },
  hooks: {
    beginEntry,
    callEntry,
    /** The driver starts the entry when this task runs. @param {string} api */
    scheduleSecondStart: (api) => void task(api, "io", () => {}, { delay: 0, handler: null, site: 0 }),
    cancelSecondStart: cancel,
    /**
     * The next call is given a callback that calls the entry which is ready now.
     * @param {boolean} takesJobs Whether that call is of the entry too, so that the callback queues itself again.
     */
    passEntry(takesJobs) {
      const { call } = /** @type {NonNullable<typeof ready>} */ (ready);
      const again = () => void call([takesJobs ? again : unknown("a new value", { isData: true })]);
      reentry = again;
    },
    /** @param {string} file @param {string} name */
    loadImporter: (file, name) => attempt(() => collaborators().loadImporter(file, name)),
    callImporter: () => attempt(collaborators().callImporter),
    hasNeared: () => require("../unknown/progress.js").hasNeared(),
    changePage: () => run.changePage?.(),
    forgetState,
    /** The caller can use the result while the entry waits. */
    giveResult: () => outOfSight.share("what the function returns", result),
    /** @param {number} method */
    makeInstance(method) {
      const made = offers.get(method) ?? [];
      if (made.length === 1) instanceOf(made[0].value);
    },
    prepareEntry,
    hasMounted: components.hasMounted,
    /** @param {typeof run.settings.breadth} breadth */
    setBreadth: (breadth) => void (run.settings.breadth = breadth),
    /** @param {number} site */
    isOffered: (site) => offers.has(site),
  },
};
