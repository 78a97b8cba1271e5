// The functions, objects and classes that the file offers as entries (`syntax/rewrite/offers.rs`).

const run = require("../language/run.js");
const state = require("../unknown/state.js");
const { noteUncaught } = require("../unknown/failures.js");
const { NativeMap, NativeSet } = require("../unknown/native.js");
const { isObject, peek } = require("../unknown/objects.js");
const requests = require("./requests/packages.js");

/**
 * @typedef {object} Offer
 * @property {any} value A function, or the object or class that it is a member of.
 * @property {(self: any, args: unknown[]) => unknown} [callMember]
 * @property {"class" | "instance" | "owner"} [holder] What the function belongs to: it is the class, or is on an instance or on `value`.
 */

/** How many of the functions that one piece of code has made are tried. */
const MOST_INSTANCES = 3;

/** By site. @type {Map<number, Offer[]>} */
const offers = new NativeMap();
/** Functions, objects and classes whose writes have not been made unknown yet. @type {Set<unknown>} */
const unforgotten = new NativeSet();
/** All that were ever among those. @type {unknown[]} */
const lasting = [];
/** @type {Set<object>} */
const owners = new NativeSet();
/** The entry, and the functions that were called to make it. @type {unknown[]} */
const running = [];
/** For each method on the prototype of one of the file's functions: that function. @type {Map<unknown, any> | undefined} */
let constructors;

/** @param {number} site @param {Offer} offer @param {boolean} mayRunLater */
function keep(site, offer, mayRunLater) {
  if (!run.isSettingUp || state.isLooking) return;
  requests.noteMade(site);
  const made = offers.get(site) ?? [];
  if (made.length > MOST_INSTANCES) return;
  offers.set(site, [...made, offer]);
  constructors = undefined;
  if (!mayRunLater) return;
  unforgotten.add(offer.value);
  lasting.push(offer.value);
}

/** @template T @param {() => T} step */
function attempt(step) {
  try {
    return step();
  } catch (error) {
    // The arguments are unknown, so the error says nothing about the program.
    noteUncaught(error);
    return undefined;
  }
}

/** The function of the file whose prototype holds a method. @param {unknown} method */
function constructorOf(method) {
  if (!constructors) {
    constructors = new NativeMap();
    const types = [...offers.values()].flat().map(({ value }) => value);
    for (const Type of [...new NativeSet(types)].filter(hasMethods).reverse())
      for (const key of Reflect.ownKeys(Type.prototype)) constructors.set(peek(Type.prototype, key), Type);
  }
  const Type = constructors.get(method);
  return Type === method ? undefined : Type;
}

/** @param {unknown} Type */
function hasMethods(Type) {
  const prototype = typeof Type === "function" ? peek(Type, "prototype") : undefined;
  return isObject(prototype) && Reflect.ownKeys(prototype).some((key) => key !== "constructor");
}

module.exports = {
  MOST_INSTANCES,
  attempt,
  constructorOf,
  hasMethods,
  keep,
  lasting,
  offers,
  owners,
  running,
  unforgotten,
};
