// Globals that both runtimes have. Each is made when the program first reads it.

/** @type {Record<string, () => unknown>} */
const globals = {
  AbortController: () => require("./abort.js").AbortController,
  AbortSignal: () => require("./abort.js").AbortSignal,
  BroadcastChannel: () => require("./ports.js").BroadcastChannel,
  CustomEvent: () => require("./event.js").CustomEvent,
  Event: () => require("./event.js").Event,
  EventTarget: () => require("./event-target.js").EventTarget,
  Headers: () => require("./headers.js").Headers,
  MessageChannel: () => require("./ports.js").MessageChannel,
  MessageEvent: () => require("./event.js").MessageEvent,
  MessagePort: () => require("./ports.js").MessagePort,
  Request: () => require("./fetch.js").Request,
  Response: () => require("./fetch.js").Response,
  fetch: () => require("./fetch.js").fetch,
  Atomics: () => require("./engine.js").Atomics,
  FinalizationRegistry: () => require("./engine.js").FinalizationRegistry,
  WeakRef: () => require("./engine.js").WeakRef,
  AsyncDisposableStack: () => require("./disposable-stack.js").AsyncDisposableStack,
  Blob: () => require("./blob.js").Blob,
  File: () => require("./blob.js").File,
  FormData: () => require("./blob.js").FormData,
  Intl: () => require("./intl.js").Intl,
  PerformanceEntry: () => require("./performance-timeline.js").PerformanceEntry,
  PerformanceMark: () => require("./performance-timeline.js").PerformanceMark,
  PerformanceMeasure: () => require("./performance-timeline.js").PerformanceMeasure,
  PerformanceObserver: () => require("./performance-timeline.js").PerformanceObserver,
  // Not every build of Node has it, and a package that loads does without.
  Temporal() {
    const { giveUpPackage, unknowns } = require("../language/run.js");
    return giveUpPackage ? undefined : unknowns.unknownData("Temporal", { isLikelyTruthy: true });
  },
  TextDecoder: () => require("./encoding.js").TextDecoder,
  TextEncoder: () => require("./encoding.js").TextEncoder,
  URL: () => require("./url.js").URL,
  URLPattern: () => require("../unknown/index.js").unknownData("URLPattern", { exists: true }),
  URLSearchParams: () => require("./url.js").URLSearchParams,
  crypto: () => require("./crypto.js").crypto,
  structuredClone: () => require("./clone.js").structuredClone,
  performance: () => require("./performance.js"),
  babelHelpers: () => require("./legacy-decorators.js"),
};

const UNMODELLED = `navigator Navigator WebAssembly Crypto CryptoKey SubtleCrypto Performance
  ReadableStreamBYOBReader ReadableStreamDefaultController ReadableStreamDefaultReader
  WritableStreamDefaultWriter TextDecoderStream TextEncoderStream CompressionStream DecompressionStream
  ByteLengthQueuingStrategy CountQueuingStrategy`;
for (const name of /** @type {const} */ (["ReadableStream", "TransformStream", "WritableStream"])) {
  globals[name] = () =>
    require("../language/run.js").settings.isProbing
      ? require("./web-streams.js")[name]
      : require("../unknown/index.js").platformGlobal(name);
}
for (const name of UNMODELLED.split(/\s+/)) {
  globals[name] ??= () => require("../unknown/index.js").platformGlobal(name);
}

module.exports = globals;
