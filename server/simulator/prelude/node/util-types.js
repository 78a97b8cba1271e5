// `node:util/types`.

const host = require("../host.js");
const run = require("../language/run.js");
const { unmodelled, words } = require("./members.js");

/** @param {unknown} value */
const tagOf = (value) => (Object(value) === value ? Object.prototype.toString.call(value).slice(8, -1) : "");

/** @param {RegExp} pattern @returns {(value: unknown) => boolean} */
const tagged = (pattern) => (value) => pattern.test(tagOf(value));

/** @type {Record<string, (value: any) => boolean>} */
const tests = {
  isAnyArrayBuffer: tagged(/^(Shared)?ArrayBuffer$/),
  isArgumentsObject: tagged(/^Arguments$/),
  isArrayBufferView: ArrayBuffer.isView,
  isAsyncFunction: tagged(/^Async(Generator)?Function$/),
  isBoxedPrimitive: tagged(/^(BigInt|Boolean|Number|String|Symbol)$/),
  isGeneratorFunction: tagged(/GeneratorFunction$/),
  isGeneratorObject: tagged(/Generator$/),
  isMapIterator: tagged(/^Map Iterator$/),
  isModuleNamespaceObject: tagged(/^Module$/),
  isNativeError: Error.isError,
  isPromise: (value) => host.inspectPromise(value) !== undefined,
  isProxy: (value) => require("../language/v8.js").targetOf(value) !== undefined,
  isSetIterator: tagged(/^Set Iterator$/),
  isTypedArray: (value) => ArrayBuffer.isView(value) && !(value instanceof DataView),
};
for (const name of words("BigInt Boolean Number String Symbol"))
  tests[`is${name}Object`] = (value) => tagOf(value) === name;
for (const name of words(`
  ArrayBuffer BigInt64Array BigUint64Array DataView Date Float16Array Float32Array Float64Array Int16Array Int32Array
  Int8Array Map RegExp Set SharedArrayBuffer Uint16Array Uint32Array Uint8Array Uint8ClampedArray WeakMap WeakSet`)) {
  tests[`is${name}`] = (value) => tagOf(value) === name;
}

const types = Object.entries(tests).map(([name, test]) => [
  name,
  (/** @type {unknown} */ value) =>
    run.isUnknown(value) ? require("../unknown/index.js").unknownData(value) : test(value),
]);

module.exports = unmodelled(Object.fromEntries(types), "util.types", "isCryptoKey isExternal isKeyObject");
