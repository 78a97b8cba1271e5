// Collections for this layer's own use. `builtins/` wraps the engine's methods, which makes them several times slower.

const { defineProperties, getOwnPropertyDescriptors } = Object;

/** @template {Function} Type @param {Type} Base @returns {Type} */
function unwrapped(Base) {
  // The default constructor would spread its arguments, which takes longer than all the rest.
  const Copy = class extends /** @type {any} */ (Base) {
    constructor(/** @type {unknown} */ items) {
      super(items);
    }
  };
  defineProperties(Copy.prototype, getOwnPropertyDescriptors(Base.prototype));
  return /** @type {any} */ (Copy);
}

/** @type {<T>(list: T[], item: T) => void} */
const append = Function.prototype.call.bind(Array.prototype.push);

/** @type {<T>(list: T[], test: (item: T) => unknown) => boolean} */
const some = Function.prototype.call.bind(Array.prototype.some);

/** @type {<T>(list: T[], item: T) => boolean} */
const holds = Function.prototype.call.bind(Array.prototype.includes);

const { exec } = RegExp.prototype;

/** @param {RegExp} pattern @returns {{ test: (text: string) => boolean }} */
function nativePattern(pattern) {
  const match = exec.bind(pattern);
  return { test: (text) => match(text) !== null };
}

module.exports = { nativePattern, NativeMap: unwrapped(Map), NativeSet: unwrapped(Set), append, holds, some };
