// `AsyncDisposableStack`. The engine's own awaits more often than the specification does.

const { awaited } = require("../language/promises.js");
const { Resources } = require("../language/resources.js");
const { nameClasses } = require("./partial.js");

/** @param {unknown} callback @returns {Function} */
function asFunction(callback) {
  if (typeof callback !== "function") throw new TypeError(`${typeof callback} is not a function`);
  return callback;
}

class AsyncDisposableStack {
  /** Undefined once disposed. @type {InstanceType<typeof Resources> | undefined} */
  #resources = new Resources();

  get #open() {
    if (!this.#resources) throw new ReferenceError("The AsyncDisposableStack is already disposed");
    return this.#resources;
  }

  get disposed() {
    return !this.#resources;
  }

  /** @param {unknown} resource */
  use(resource) {
    return this.#open.add(true, resource);
  }

  /** @param {unknown} value @param {unknown} onDispose */
  adopt(value, onDispose) {
    this.defer(asFunction(onDispose).bind(undefined, value));
    return value;
  }

  /** @param {unknown} onDispose */
  defer(onDispose) {
    this.#open.add(true, { [Symbol.asyncDispose]: asFunction(onDispose).bind(undefined) });
  }

  move() {
    const stack = new AsyncDisposableStack();
    stack.#resources = this.#open;
    this.#resources = undefined;
    return stack;
  }

  async disposeAsync() {
    const resources = this.#resources;
    this.#resources = undefined;
    while (resources?.remain()) {
      try {
        if (resources.dispose()) await awaited("disposeAsync", 0, resources.result);
      } catch (error) {
        resources.fail(error);
      }
    }
    resources?.finish();
  }

  [Symbol.asyncDispose]() {
    return this.disposeAsync();
  }
}

nameClasses({ AsyncDisposableStack });

module.exports = { AsyncDisposableStack };
