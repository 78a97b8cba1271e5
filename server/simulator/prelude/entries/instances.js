// Makes the objects that an entry is called on, or is given.

const host = require("../host.js");
const run = require("../language/run.js");
const { modules } = require("../language/modules/registry.js");
const { esmOf } = require("../language/modules/linking.js");
const { isUnknown, rename, unknown } = require("../unknown/value.js");
const { MOST_PARAMETERS, isOwn, kindOf, summaryOf } = require("../unknown/functions.js");
const { lookUp, peek } = require("../unknown/objects.js");
const { forgetOwner } = require("./earlier-calls.js");
const { attempt, hasMethods, offers, owners, running } = require("./offers.js");

const collaborators = () => require("./collaborators.js");

/** @typedef {import("./offers.js").Offer} Offer */

/** By class. @type {Map<unknown, unknown>} */
const instances = new Map();
/** The classes whose constructors' arguments are being made. @type {unknown[]} */
const unfinished = [];

/** In the search for starvation, a parameter gets what the class or the factory that it suits has made. @param {number} site @param {number} index */
function instanceFor(site, index) {
  if (!run.settings.isProbing) return undefined;
  const wired = attempt(() => collaborators().wiredArgument(site, index, madeBy));
  const name = host.takes(site, index)?.[1];
  if (wired || !name) return wired;
  const exported = Object.values(modules).map((module) => attempt(() => esmOf(module)?.getters[name]?.()));
  const isIt = (/** @type {any} */ it) =>
    typeof it === "function" && !isUnknown(it) && kindOf(it) === "class" && it.name === name;
  const Type = [...owners, ...exported].find(isIt);
  if (Type) return owners.has(Type) ? madeBy(Type) : collaborators().given(madeBy(Type), name);
  const isFactory = (/** @type {Offer} */ { value, callMember }) => !callMember && value.name === name;
  const factory = [...offers.values()].flat().find(isFactory)?.value;
  return factory && madeBy(factory);
}

/** @param {any} maker A class or a factory. */
function madeBy(maker) {
  if (kindOf(maker) === "class" || hasMethods(maker)) return unfinished.includes(maker) ? undefined : instanceOf(maker);
  if (!instances.has(maker)) {
    const args = Array.from({ length: maker.length }, () => unknown(`an argument of ${maker.name}()`));
    instances.set(
      maker,
      attempt(() => maker(...args)),
    );
  }
  return instances.get(maker);
}

/** @param {any} Type */
function instantiate(Type) {
  const mayBeElement = run.settings.isProbing && run.runtime.isBundled && "HTMLElement" in globalThis;
  const page = mayBeElement ? require("../browser/dom/probe.js") : undefined;
  page?.defineIfElement(Type);
  const [site = 0] =
    [...offers].find(([, made]) => made.some((it) => it.holder === "class" && it.value === Type)) ?? [];
  unfinished.push(Type);
  const argument = (/** @type {number} */ index) =>
    instanceFor(site, index) ??
    unknown("an argument of the constructor", {
      origin: { isArgument: run.settings.isProbing },
      isOptions: host.takes(site, index)?.[0] === "options",
    });
  // Parameters with a default do not count in `length`, so there are arguments to spare.
  const args = Array.from({ length: MOST_PARAMETERS }, (_, index) => argument(index));
  unfinished.pop();
  const self = attempt(() => new Type(...args)) ?? Object.create(Type.prototype);
  page?.putInMarkup(self);
  for (const [key, { value }] of Object.entries(Object.getOwnPropertyDescriptors(self))) {
    if (isUnknown(value) && args.includes(value)) rename(value, `this.${key}`);
  }
  return self;
}

/** One object stands for all of a class. @param {any} Type @returns {unknown} */
function instanceOf(Type) {
  // A class that the file extends is meant to be used through its subclass.
  const subclass = run.settings.isProbing && [...owners].find((it) => Object.prototype.isPrototypeOf.call(Type, it));
  if (subclass) return instanceOf(subclass);
  if (!instances.has(Type)) {
    instances.set(Type, instantiate(Type));
    running.push(instances.get(Type));
    forgetOwner(instances.get(Type));
  }
  return instances.get(Type);
}

/** Whether the entry calls a method that one of the file's subclasses replaces. @param {Set<number>} sites */
function callsOverridden(sites) {
  return [...instances].some(([Type, self]) => {
    const subclasses = [...owners].filter((owner) => Object.prototype.isPrototypeOf.call(Type, owner));
    const keys = subclasses.flatMap((subclass) => Object.getOwnPropertyNames(peek(subclass, "prototype")));
    const methods = keys.map((key) => key !== "constructor" && lookUp(Object(Type).prototype, key).found?.value);
    return methods.some(
      (method) => typeof method === "function" && isOwn(method) && sites.has(summaryOf(method, self)?.[1] ?? 0),
    );
  });
}

module.exports = { callsOverridden, instanceFor, instanceOf, instances };
