// `toArray`, `map` and the other helpers of a readable stream.

const run = require("../../language/run.js");
const { lowered, wait } = require("../lowered.js");
const { from } = require("./from.js");
const { forEach, step } = require("./iteration.js");

/** Node runs these through a queue whose ticks are not modelled. @param {string} name */
const approximate = (name) => run.unknowns.doubt("model", `readable.${name}`);

/**
 * @param {string} name
 * @param {any} source
 * @param {(item: unknown, index: number) => unknown} compute
 * @param {(result: any, item: unknown) => unknown[]} expand The chunks that an item becomes.
 * @param {number} [most] How many items to read.
 */
function derived(name, source, compute, expand, most = Infinity) {
  approximate(name);
  /** @returns {Generator<unknown, void, any>} */
  function* body() {
    const iterator = source[Symbol.asyncIterator]();
    try {
      for (let index = 0, next; index < most && !(next = yield wait(step(iterator.next()))).done; index++) {
        yield* expand(yield wait(step(compute(next.value, index))), next.value);
      }
    } finally {
      yield wait(step(iterator.return()));
    }
  }
  return from(lowered(body));
}

/** @param {any} source */
function toArray(source) {
  /** @type {unknown[]} */
  const items = [];
  return forEach(
    source,
    (item) => void items.push(item),
    () => items,
  );
}

/** @param {string} name @param {any} source @param {Function} test */
async function matches(name, source, test) {
  return toArray(
    derived(
      name,
      operators.filter(source, test),
      () => {},
      (_, item) => [item],
      1,
    ),
  );
}

/** @type {Record<string, (source: any, ...args: any[]) => unknown>} */
const operators = {
  toArray,
  map: (source, map) =>
    derived(
      "map",
      source,
      (item) => map(item),
      (result) => [result],
    ),
  filter: (source, test) =>
    derived(
      "filter",
      source,
      (item) => test(item),
      (result, item) => (run.unknowns.toFlag(result, true) ? [item] : []),
    ),
  flatMap: (source, map) =>
    derived(
      "flatMap",
      source,
      (item) => Array.fromAsync(map(item)),
      (result) => result,
    ),
  take: (source, count) =>
    derived(
      "take",
      source,
      () => {},
      (_, item) => [item],
      count,
    ),
  drop: (source, count) =>
    derived(
      "drop",
      source,
      (_, index) => index >= count,
      (isKept, item) => (isKept ? [item] : []),
    ),
  forEach: async (source, visit) =>
    void (await toArray(
      derived(
        "forEach",
        source,
        (item) => visit(item),
        () => [],
      ),
    )),
  find: async (source, test) => (await matches("find", source, test))[0],
  some: async (source, test) => (await matches("some", source, test)).length > 0,
  every: async (source, test) =>
    (
      await matches(
        "every",
        source,
        async (/** @type {unknown} */ item) => !run.unknowns.toFlag(await test(item), true),
      )
    ).length === 0,
  reduce(source, combine, ...total) {
    approximate("reduce");
    return forEach(
      source,
      async (item) => void (total[0] = total.length > 0 ? await combine(total[0], item) : item),
      () => total[0],
    );
  },
};

module.exports = operators;
