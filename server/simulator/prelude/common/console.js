// `console`: every method that prints reports one log, and which call it came from.

const host = require("../host.js");
const run = require("../language/run.js");
const { claimSpread, toFlag, unknown } = require("../unknown/index.js");
const differences = require("./differences.js");
const { references } = require("../language/scheduling.js");

const { cursor } = run;
const { apply } = Reflect;
const toWellFormed = Function.prototype.call.bind(String.prototype.toWellFormed);
const replaceAll = Function.prototype.call.bind(String.prototype.replaceAll);
const slice = Function.prototype.call.bind(String.prototype.slice);
const includes = Function.prototype.call.bind(String.prototype.includes);

/** The site at which the running method was passed on, as in `.then(console.log)`. */
let referenceSite = 0;
/** The imported module and line of the call about to be made. */
let importedModule = 0;
let importedLine = 0;

/** Two spaces for each group that is open. */
let indentation = "";

/** Set where a log takes time. @type {{ afterEach?: () => void }} */
const printing = { afterEach: undefined };

/** @type {typeof import("../language/format.js").formatSafely} */
const formatSafely = (args, how) => require("../language/format.js").formatSafely(args, how);

/** @param {unknown[]} args */
function format(args) {
  let text = "";
  for (let index = 0; index < args.length; index++) {
    const value = args[index];
    const isSimple =
      typeof value === "string"
        ? index > 0 || args.length === 1 || !includes(value, "%")
        : typeof value === "number" && value !== 0;
    if (!isSimple) return formatSafely(args);
    text += index === 0 ? value : ` ${value}`;
  }
  return text;
}

/** @param {string} method @param {unknown[]} args */
function print(method, args, toText = format) {
  // Formatting can run the program's code, which may print too.
  const site = cursor[0],
    reference = referenceSite,
    module = importedModule,
    line = importedLine;
  cursor[0] = referenceSite = importedLine = 0;
  if (run.hasUnknowns) claimSpread();
  run.hasShownUnknown = false;
  let text = toWellFormed(toText(args));
  if (indentation !== "") text = indentation + replaceAll(text, "\n", `\n${indentation}`);
  // A line may be left from a call in an import that a spy kept from printing.
  if (line > 0 && site <= 0) host.logInImport(text, module, line);
  else host.log(text, method, site, reference, run.hasShownUnknown);
  printing.afterEach?.();
}

/** @type {Record<string, number>} */
const counts = /** @type {any} */ ({ __proto__: null });
const timers = () => require("./console-timers.js");

/** @param {unknown} label */
function toLabel(label = "default") {
  if (run.isUnknown(label)) return format([label]);
  // The label's own `toString` would make the log forget its site.
  const site = cursor[0];
  const text = `${label}`;
  cursor[0] = site;
  return text;
}

/** Node's warning is no log. @param {string} message */
function warnOfLabel(message) {
  importedLine = 0;
  differences.warnOfLabel?.(message);
}

/** @param {string} method @param {string} label @param {unknown[]} rest */
function printTime(method, label, rest) {
  const duration = timers().read(label);
  const missing = `No such label '${label}' for console.${method}()`;
  if (duration !== undefined) print(method, ["%s: %s", label, duration, ...rest]);
  else if (differences.warnOfLabel) warnOfLabel(missing);
  else print(method, [`Warning: ${missing}`]);
}

/** @param {unknown[]} args */
const formatDir = (args) => formatSafely(args, require("./console-dir.js").formatDir);
/** @param {unknown[]} args */
const formatTable = (args) => formatSafely(args, require("./console-table.js").formatTable);

/** @type {Record<string, (...args: any[]) => void>} */
const methods = {
  trace: (...args) => print("trace", [args.length > 0 ? `Trace: ${format(args)}` : "Trace"]),
  assert(condition, ...args) {
    if (!toFlag(condition, true))
      print("assert", [args.length > 0 ? `Assertion failed: ${format(args)}` : "Assertion failed"]);
    importedLine = 0;
  },
  count(given) {
    const label = toLabel(given);
    print("count", [`${label}: ${(counts[label] = (counts[label] ?? 0) + 1)}`]);
  },
  countReset: (label) => void delete counts[toLabel(label)],
  time(given) {
    const label = toLabel(given);
    if (!timers().start(label)) warnOfLabel(`Label '${label}' already exists for console.time()`);
  },
  timeLog: (label, ...rest) => printTime("timeLog", toLabel(label), rest),
  timeEnd(given) {
    const label = toLabel(given);
    printTime("timeEnd", label, []);
    timers().stop(label);
  },
  dir: (...args) => print("dir", args, formatDir),
  table(...args) {
    differences.checkTableColumns(args[1]);
    print("table", args, formatTable);
  },
  groupEnd: () => void (indentation = slice(indentation, 2)),
};
for (const name of ["group", "groupCollapsed"]) {
  methods[name] = (...args) => {
    if (args.length > 0) print(name, args);
    importedLine = 0;
    indentation += "  ";
  };
}
for (const name of host.printingMethods) methods[name] ??= (...args) => print(name, args);
for (const name of ["clear", "profile", "profileEnd", "timeStamp"]) methods[name] = () => {};

/** Stands in for each logger named in the settings. @param {unknown[]} args */
const logger = (...args) => print("log", args);

/** For each method, and each wrapper made of one, the method. @type {Map<unknown, Function>} */
const originals = new Map([...Object.values(methods), logger].map((method) => [method, method]));
for (const method of originals.keys()) run.selfContained.add(method);
const originalOf = originals.get.bind(originals);
/** @type {Record<number, Function>} */
const wrappers = /** @type {any} */ ({ __proto__: null });
const latestWrappers = new Map();

/** @param {Function} method @param {() => void} locate */
function wrap(method, locate) {
  const wrapper = (/** @type {unknown[]} */ ...args) => {
    locate();
    apply(method, undefined, args);
    referenceSite = importedLine = 0;
  };
  originals.set(wrapper, method);
  latestWrappers.set(method, wrapper);
  return wrapper;
}

const consoleObject = Object.defineProperty({ ...methods }, "Console", {
  get: () => unknown("console.Console", { exists: true }),
  configurable: true,
});
Object.defineProperty(globalThis, "console", { value: consoleObject, writable: true, configurable: true });

module.exports = {
  logger,
  printing,
  /** @template T @param {number} module @param {number} line @param {T} value */
  atLine(module, line, value) {
    importedModule = module;
    importedLine = line;
    cursor[0] = 0;
    return value;
  },
  /** Wraps a console method that is passed on, so that its logs are shown at `site`. @param {number} site @param {unknown} value */
  reference(site, value) {
    const method = originalOf(value);
    if (!method) return value;
    if (originalOf(wrappers[site]) !== method) {
      references.set((wrappers[site] = wrap(method, () => ((referenceSite = site), (importedLine = 0)))), site);
    }
    return wrappers[site];
  },
  /** @param {number} module @param {number} line @param {unknown} value */
  referenceIn(module, line, value) {
    const method = originalOf(value);
    return method ? wrap(method, () => ((importedModule = module), (importedLine = line), (cursor[0] = 0))) : value;
  },
  /** The wrapper that `off("data", console.log)` must find. @param {unknown} value */
  lastReference: (value) => latestWrappers.get(value) ?? value,
};
