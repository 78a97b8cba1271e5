// Makes unknown what some code could have changed. The main run keeps its real values, and only notes
// that a broader run is needed (`Breadth` in `../../path.rs`).

const host = require("../host.js");
const run = require("../language/run.js");
const { NativeMap, NativeSet } = require("./native.js");
const state = require("./state.js");
const { classOf, contentsOf, isGenerator, isObject, isPlainData, membersOf } = require("./objects.js");
const { isOwn } = require("./functions.js");
const { doubt } = require("./questions.js");
const { PACKAGE, PRINTER, Reach } = require("./reach.js");
const { LENGTH, become, factsOf, isUnknown, unknown } = require("./value.js");

/** @typedef {import("./findings.js").Variable} Variable */
/** @typedef {import("./value.js").Traits} Traits */

const { getOwnPropertyDescriptor, isExtensible, ownKeys } = Reflect;
const { isArray } = Array;

/** The key under which guarded code reads a length. @type {[string | symbol]} */
const lengthKey = ["length"];

function hideLengths() {
  if (lengthKey[0] === LENGTH) return;
  lengthKey[0] = LENGTH;
  Object.defineProperty(Object.prototype, LENGTH, {
    get() {
      return this.length;
    },
  });
}

/** @param {unknown} value */
const holdsCode = (value) =>
  !isPlainData(value) ||
  classOf(Object(value)) ||
  membersOf(Object(value)).some((member) => typeof member === "function" && !isUnknown(member));

/** The members of an object's classes that the project wrote. @param {object} object */
function ownMethodsOf(object) {
  const methods = {};
  for (let type = classOf(object); type; type = classOf(type)) {
    for (const key of ownKeys(type)) {
      const member = getOwnPropertyDescriptor(type, key) ?? {};
      const code = member.value ?? member.get ?? member.set;
      if (typeof code === "function" && isOwn(code) && !Object.hasOwn(methods, key))
        Reflect.defineProperty(methods, key, member);
    }
  }
  return methods;
}

/**
 * Makes an object's contents unknown. It keeps its identity, its class, and the members that hold code.
 * @param {any} object
 * @param {string} name
 * @param {Traits} [traits]
 * @param {boolean} [losesCode] Whether the methods of packages and of the platform go too.
 */
function makeUnknown(object, name, traits = {}, losesCode = false) {
  if (isUnknown(object)) return;
  const isOpen = isExtensible(object);
  const isOnlyPackages = losesCode && leadTo(object) === PACKAGE;
  const isList = isArray(object);
  const mayPrint = run.hasLoosePrinters && isGenerator(object);
  const lost = [...(traits.leadsTo ?? []), ...contentsOf(object), ...(mayPrint ? [PRINTER] : [])];
  /** @type {Map<PropertyKey, unknown[]>} */
  const lostByKey = new NativeMap();
  for (const key of ownKeys(object)) {
    const { value, writable, configurable } = getOwnPropertyDescriptor(object, key) ?? {};
    const isReal = isObject(value) && !isUnknown(value);
    if (
      !writable ||
      (isList
        ? key === "length"
        : isReal && (losesCode ? typeof value === "function" && isOwn(value) : holdsCode(value)))
    )
      continue;
    const leadsTo =
      isReal || typeof value === "object" ? [value] : isUnknown(value) ? (factsOf(value).leadsTo ?? []) : [];
    if (isList) lost.push(...leadsTo);
    else lostByKey.set(key, isOnlyPackages ? [PACKAGE] : leadsTo);
    if (isOpen && configurable) delete object[key];
    else object[key] = unknown(name, { ...traits, leadsTo });
  }
  if (!isOpen) return;
  if (isList) hideLengths();
  const leadsTo = lost.filter(isObject);
  /** @param {string} key */
  const leadsFor = (key) => {
    const all = [...leadsTo, ...(lostByKey.get(key) ?? []), ...(traits.leadsFor?.(key) ?? [])].filter(isObject);
    return all.length > 0 ? all : undefined;
  };
  const isCollection = isList || object instanceof Map || object instanceof Set;
  // What is put into it from outside may be code, but its own methods are not.
  const members = { isData: false, origin: traits.origin ?? { wasReal: true } };
  const facts = {
    ...traits,
    exists: true,
    isData: true,
    isVolatile: true,
    known: losesCode ? ownMethodsOf(object) : isGenerator(object) ? undefined : classOf(object),
    leadsFor,
    members,
  };
  const all = [...leadsTo, ...[...lostByKey.values()].flat()].filter(isObject);
  become(
    object,
    unknown(name, { ...facts, lost: all, leadsTo: isCollection && leadsTo.length > 0 ? leadsTo : undefined }),
  );
}

/** @param {import("./value.js").Facts} facts */
function makeVolatile(facts) {
  if (facts.isVolatile) return;
  facts.isVolatile = true;
  for (const { value } of facts.read?.values() ?? []) if (isUnknown(value)) makeVolatile(factsOf(value));
}

/** In a setup, one mark stands for an object that holds only a package's code, which spares each later look the walk. @param {unknown} value */
function leadTo(value) {
  if (!run.isSettingUp) return value;
  const { runsPackage, runsProject, isLoud } = new Reach((it) => it.add(value, false), {
    until: (it) => it.runsProject,
  });
  return runsPackage && !runsProject && !isLoud ? PACKAGE : value;
}

/** @param {Variable} variable @param {unknown[]} leads What else it may have been given. */
function renew({ name, read, write, takesData }, leads) {
  try {
    const old = read();
    const facts = typeof old === "function" && isUnknown(old) ? factsOf(old) : undefined;
    const leadsTo = new NativeSet([
      ...(takesData ? [] : leads),
      ...(facts ? (facts.leadsTo ?? []) : isObject(old) ? [leadTo(old)] : []),
    ]);
    const isData = takesData && (facts ? facts.isData : !isObject(old));
    const isLikelyTruthy = facts ? facts.isLikelyTruthy : old ? true : typeof old === "boolean" ? false : undefined;
    write(
      unknown(name, {
        isData,
        isLikelyTruthy,
        origin: facts?.origin ?? { wasReal: true },
        leadsTo: leadsTo.size > 0 ? [...leadsTo] : undefined,
      }),
    );
  } catch {
    // It has no value yet, or is a constant.
  }
}

/**
 * Makes the changes that `reach` could make. Returns false if this run keeps its real values.
 * @param {import("./reach.js").Found} reach
 * @param {string} name Who makes them.
 * @param {unknown[]} [leads] Code of the program's that the new values may be, or hold.
 */
function change(reach, name, leads = []) {
  if (run.settings.breadth === "real") {
    if (reach.changes || reach.mayGrow) host.noteChange();
    return false;
  }
  if (reach.changes && !run.isSettingUp) host.noteMadeUnknown();
  if (reach.changesBytes) doubt("model", `the bytes that ${name} may change`);
  const wasLooking = state.isLooking;
  const site = run.cursor[0];
  state.isLooking = true;
  state.epoch++;
  reach.unknowns.forEach(makeVolatile);
  for (const variable of reach.variables) renew(variable, leads);
  for (const object of reach.objects)
    makeUnknown(object, reach.names.get(object) ?? `(changed by ${name})`, { leadsTo: leads });
  [state.isLooking, run.cursor[0]] = [wasLooking, site];
  return true;
}

module.exports = { change, lengthKey, makeUnknown, renew };
