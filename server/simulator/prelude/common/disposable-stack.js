// `AsyncDisposableStack`. The engine's own awaits more often than the specification does.

const { awaited } = require("../promises.js");
const { nameClasses } = require("./partial.js");

/** @param {unknown} callback @returns {Function} */
function asFunction(callback) {
  if (typeof callback !== "function") throw new TypeError(`${typeof callback} is not a function`);
  return callback;
}

class AsyncDisposableStack {
  /**
   * Undefined once disposed. An undefined item stands for a null resource.
   * @type {(Function | undefined)[] | undefined}
   */
  #disposers = [];

  get #open() {
    if (!this.#disposers) throw new ReferenceError("The AsyncDisposableStack is already disposed");
    return this.#disposers;
  }

  get disposed() {
    return !this.#disposers;
  }

  /** @param {any} resource */
  use(resource) {
    const disposers = this.#open;
    if (resource === null || resource === undefined) return (disposers.push(undefined), resource);
    const asyncMethod = resource[Symbol.asyncDispose];
    const method = asFunction(asyncMethod ?? resource[Symbol.dispose]);
    const dispose = () => Reflect.apply(method, resource, []);
    disposers.push(asyncMethod ? dispose : async () => void dispose());
    return resource;
  }

  /** @param {unknown} value @param {unknown} onDispose */
  adopt(value, onDispose) {
    this.#open.push(asFunction(onDispose).bind(undefined, value));
    return value;
  }

  /** @param {unknown} onDispose */
  defer(onDispose) {
    this.#open.push(asFunction(onDispose));
  }

  move() {
    const stack = new AsyncDisposableStack();
    stack.#disposers = this.#open;
    this.#disposers = undefined;
    return stack;
  }

  async disposeAsync() {
    const disposers = this.#disposers?.reverse() ?? [];
    this.#disposers = undefined;
    const errors = [];
    let hasAwaited = false;
    for (const dispose of disposers) {
      if (!dispose) continue;
      try {
        const result = dispose();
        hasAwaited = true;
        await awaited("disposeAsync", 0, result);
      } catch (error) {
        errors.push(error);
      }
    }
    if (!hasAwaited && disposers.includes(undefined)) await awaited("disposeAsync", 0, undefined);
    if (errors.length > 0) throw errors.reduce((earlier, error) => new SuppressedError(error, earlier));
  }

  [Symbol.asyncDispose]() {
    return this.disposeAsync();
  }
}

nameClasses({ AsyncDisposableStack });

module.exports = { AsyncDisposableStack };
