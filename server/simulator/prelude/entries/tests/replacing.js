// Puts stand-ins in the place of the platform's members, for a while.

const { NativeDate } = require("../../common/clock.js");

class Replacements {
  /** @type {Array<() => void>} */
  #undo = [];

  /** @param {any} owner @param {PropertyKey} key @param {unknown} value */
  put(owner, key, value) {
    const before = Reflect.getOwnPropertyDescriptor(owner, key);
    Reflect.defineProperty(owner, key, {
      value,
      writable: true,
      configurable: true,
      enumerable: before?.enumerable ?? true,
    });
    this.#undo.unshift(() =>
      before ? Reflect.defineProperty(owner, key, before) : Reflect.deleteProperty(owner, key),
    );
  }

  restore() {
    for (const undo of this.#undo.splice(0)) undo();
  }
}

/** A `Date` that reads another clock. @param {() => unknown} now */
function createDate(now) {
  /** @param {unknown[]} args */
  function Date(...args) {
    const { create } = require("../../common/dates.js");
    if (!new.target) return create([now()], NativeDate).toString();
    return create(args.length > 0 ? args : [now()], new.target);
  }
  Date.prototype = NativeDate.prototype;
  return Object.assign(Date, { now, parse: NativeDate.parse, UTC: NativeDate.UTC });
}

module.exports = { Replacements, createDate };
