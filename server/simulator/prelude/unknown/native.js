// Collections for this layer's own use. `builtins/` wraps the engine's methods, which makes them several times slower.

const { defineProperties, getOwnPropertyDescriptors } = Object;

/** @template {Function} Type @param {Type} Base @returns {Type} */
function unwrapped(Base) {
  const Copy = class extends /** @type {any} */ (Base) {};
  defineProperties(Copy.prototype, getOwnPropertyDescriptors(Base.prototype));
  return /** @type {any} */ (Copy);
}

/** @type {<T>(list: T[], item: T) => void} */
const append = Function.prototype.call.bind(Array.prototype.push);

/** @type {<T>(list: T[], test: (item: T) => unknown) => boolean} */
const some = Function.prototype.call.bind(Array.prototype.some);

module.exports = { NativeMap: unwrapped(Map), NativeSet: unwrapped(Set), append, some };
