// What middleware puts on a request, a response or a context. Once code out of sight has had them, any member may be there.

const host = require("../../host.js");
const { NativeProxy } = require("../../language/v8.js");
const { isObject, peek } = require("../../unknown/objects.js");
const { factsOf, isUnknown, unknown } = require("../../unknown/value.js");
const { hide } = require("./doors.js");

/** Names that the runtime probes for, and that are surely absent. */
const PROBED = /^(_|then$|toJSON$|length$|read$|write$|(read|writ)able|errored$|pipe$)/;

class Members {
  isOpen = false;
  /** What the project has added. @type {Array<{ owner: object, key: string, name: string }>} */
  #added = [];
  #origin = {};

  /** @param {object} link An object, or one of its prototypes. @param {string} label */
  watch(link, label) {
    const isProjects = (/** @type {string | symbol} */ key) =>
      typeof key === "string" && !PROBED.test(key) && !host.isPackageCalling();
    /** @param {object} owner @param {string | symbol} key */
    const placeOf = (owner, key) => ({ owner, key: String(key), name: `${label}.${String(key)}` });
    /** @type {ProxyHandler<object>} */
    const traps = {
      get: (target, key, owner) =>
        this.isOpen && !(key in target) && isProjects(key)
          ? this.#renew(placeOf(owner, key))
          : Reflect.get(target, key, owner),
      set: (target, key, value, owner) => {
        if (!(key in target) && isProjects(key)) this.#added.push(placeOf(owner, key));
        return Reflect.set(target, key, value, owner);
      },
    };
    Object.setPrototypeOf(link, new NativeProxy(Object.create(Object.getPrototypeOf(link)), traps));
  }

  /** @param {{ owner: object, key: string, name: string }} place */
  #renew({ owner, key, name }) {
    const old = peek(owner, key);
    const leadsTo = isUnknown(old) ? factsOf(old).leadsTo : isObject(old) ? [old] : undefined;
    const value = unknown(name, { origin: this.#origin, leadsTo });
    Reflect.defineProperty(owner, key, { value, writable: true, enumerable: true, configurable: true });
    return value;
  }

  open() {
    this.isOpen = true;
    for (const place of this.#added) this.#renew(place);
  }

  get values() {
    return this.#added.map(({ owner, key }) => peek(owner, key));
  }
}

/** Returns a function that hides from the project what has been put on a request meanwhile. @param {any} request */
function changesOf(request) {
  const before = Object.getOwnPropertyDescriptors(request);
  return () => {
    const isChanged = (/** @type {string} */ key) => !before[key] || before[key].value !== peek(request, key);
    const keys = Object.getOwnPropertyNames(request).filter(
      (key) => isChanged(key) && !PROBED.test(key) && key !== "next",
    );
    const origin = {};
    if (keys.length > 0) hide(request, "req", keys.join(" "), (name) => unknown(name, { origin }));
  };
}

module.exports = { Members, changesOf };
