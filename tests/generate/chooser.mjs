// Seeded choices and source layout, shared by the generators.

/**
 * A weight, what to make, and the feature it needs. A weight of 0 or false disables it.
 * @template T
 * @typedef {[weight: number | false, make: () => T, feature?: string]} Option
 */

/** @type {(...statements: (string | string[])[]) => string} */
export const block = (...statements) => `{\n${statements.flat().join('\n').replace(/^/gm, '  ')}\n}`;

export class Chooser {
  #state;
  #without;
  #nextId = 0;

  /**
   * @param {number} seed Any 32-bit integer.
   * @param {string[]} without Features that are never chosen.
   */
  constructor(seed, without) {
    this.#state = seed >>> 0;
    this.#without = new Set(without);
  }

  /** mulberry32: a float in [0, 1). */
  #random() {
    const state = (this.#state = (this.#state + 0x6d2b79f5) >>> 0);
    let t = Math.imul(state ^ (state >>> 15), state | 1);
    t ^= t + Math.imul(t ^ (t >>> 7), t | 61);
    return ((t ^ (t >>> 14)) >>> 0) / 2 ** 32;
  }

  /** @param {string} feature */
  has(feature) { return !this.#without.has(feature); }

  /** @type {(min: number, max: number) => number} */
  int(min, max) { return min + Math.floor(this.#random() * (max - min + 1)); }

  /** @type {<T>(...items: T[]) => T} */
  oneOf(...items) { return items[this.int(0, items.length - 1)]; }

  /** @type {<T>(min: number, max: number, make: () => T) => T[]} */
  times(min, max, make) { return Array.from({ length: this.int(min, max) }, make); }

  /** @param {string} prefix */
  name(prefix) { return prefix + this.#nextId++; }

  /** @type {<T>(...options: Option<T>[]) => T} */
  choose(...options) {
    const enabled = options.filter(([weight, , feature]) => weight && (!feature || this.has(feature)));
    let roll = this.#random() * enabled.reduce((sum, [weight]) => sum + weight, 0);
    const [, make] = enabled.find(([weight]) => (roll -= weight) < 0) ?? enabled.at(-1);
    return make();
  }
}
