// Where the engine's own built-ins differ from V8's. Every run loads this, so the work is done elsewhere.

const run = require("./run.js");
const { siteOf } = require("./scheduling.js");

const { apply, construct, defineProperty, getOwnPropertyDescriptor } = Reflect;
const NativeProxy = Proxy;
/** Each proxy's target and handler, so that we can look through it and spring no trap. @type {WeakMap<object, object[]>} */
const proxies = new WeakMap();

/**
 * Sends the calls of a method to `handle`. The method keeps its name and its native look.
 * @param {any} owner
 * @param {string} name
 * @param {(native: Function, receiver: any, args: any[]) => unknown} handle
 */
function divert(owner, name, handle) {
  const value = new Proxy(owner[name], { apply: handle });
  run.unwrapped.set(value, owner[name]);
  proxies.set(value, [owner[name], { apply: handle }]);
  defineProperty(owner, name, { value, writable: true, configurable: true });
}

for (const name of ["sort", "toSorted"]) {
  divert(Array.prototype, name, (native, list, args) => {
    return typeof args[0] === "function" ? require("./sort.js").sort(native, list, args[0]) : apply(native, list, args);
  });
}

// Chromium passes a returned promise on, where Node wraps it in another.
divert(Promise, "try", (native, Type, args) => {
  if (!run.runtime.passesOnTriedPromise) return apply(native, Type, args);
  try {
    return Type.resolve(apply(args[0], undefined, args.slice(1)));
  } catch (error) {
    return Type.reject(error);
  }
});

// The engine leaves this error without a message of its own.
divert(Promise, "any", (native, Type, args) => {
  AggregateError.prototype.message = "All promises were rejected";
  return apply(native, Type, args);
});

// A function of the open file shows its source, not the rewritten code.
divert(Function.prototype, "toString", (native, callee) => {
  const text = apply(native, callee, []);
  const isOwn = !text.startsWith("class") && text.includes(".$enter(");
  return (isOwn && require("../host.js").siteText(siteOf(callee))) || text;
});

// The engine keeps no record of the last match.
for (const name of "$1 $2 $3 $4 $5 $6 $7 $8 $9 $& $_ input lastMatch lastParen leftContext rightContext".split(" ")) {
  defineProperty(RegExp, name, {
    get: () => run.unknowns.unknownData(`RegExp.${name}`),
    configurable: true,
  });
}

const { get: framesOf } = /** @type {{ get: () => unknown }} */ (getOwnPropertyDescriptor(Error.prototype, "stack"));
defineProperty(Error.prototype, "stack", {
  get() {
    return require("./stack.js").withHeading(this, apply(framesOf, this, []));
  },
});
divert(Error, "captureStackTrace", (native, _, args) => require("./stack.js").capture(native, args[0], args[1]));

const remember = proxies.set.bind(proxies);
const proxyParts = /** @type {(proxy: object) => object[]} */ (proxies.get.bind(proxies));
divert(Proxy, "revocable", (native, _, args) => {
  const result = apply(native, undefined, args);
  remember(result.proxy, args);
  return result;
});
globalThis.Proxy = new Proxy(Proxy, {
  construct(native, args) {
    const proxy = construct(native, args);
    remember(proxy, args);
    return proxy;
  },
});

module.exports = { NativeProxy, divert, proxyParts, targetOf: (/** @type {object} */ proxy) => proxyParts(proxy)?.[0] };
