// `crypto`, `dns`, `zlib` and `child_process`. Their one-shot calls are I/O; the rest is unknown.

const host = require("../host.js");
const run = require("../language/run.js");
const { tick } = require("../language/scheduling.js");
const { atOnce, callbackOf, complete, eitherWay, gives, withCallback, withPromise } = require("./io.js");
const { likelyRandom } = require("../common/clock.js");
const { lazily, unmodelled, words } = require("./members.js");
const { unknownData, unknownObject } = require("../unknown/index.js");

/** @typedef {import("./io.js").Results} Results */

const RESULT_NAMES = Symbol.for("nodejs.util.promisify.results");

/**
 * @param {string} module
 * @param {string} names
 * @param {(api: string, results: Results) => Function} make
 * @param {Results} [results]
 * @returns {Record<string, any>}
 */
function functions(module, names, make, results = gives.object) {
  return Object.fromEntries(words(names).map((name) => [name, make(`${module}.${name}`, results)]));
}

/** Each function, and its `Sync` twin. @param {string} module @param {string} names @param {Results} [results] */
const twins = (module, names, results) => ({
  ...functions(module, names, withCallback, results),
  ...functions(module, names.replace(/\w+/g, "$&Sync"), atOnce, results),
});

/** Node answers from a cache of random bytes if it has any left, and must fetch them first if not. */
function randomIntegers() {
  let isCached = false;
  return (/** @type {any[]} */ ...args) => {
    const callback = run.isUnknown(args.at(-1)) ? undefined : callbackOf(args);
    const bounds = callback ? args.slice(0, -1) : args;
    const [least, limit] = bounds.length > 1 ? bounds : [0, bounds[0]];
    const likely = () => ({ value: least + Math.floor(likelyRandom() * (limit - least)) });
    const range = bounds.some(run.isUnknown) ? {} : { least, most: limit - 1, likely: likely() };
    const value = unknownData("crypto.randomInt()", { type: "number", isInteger: true, ...range });
    isCached ||= !callback;
    if (!callback) return value;
    if (isCached) tick("crypto.randomInt", () => callback(undefined, value), callback);
    else complete("crypto.randomInt", () => ((isCached = true), callback(undefined, value)), callback);
  };
}

function crypto() {
  const web = () => require("../common/crypto.js").crypto;
  const members = {
    ...twins("crypto", "argon2 generateKey generatePrime hkdf pbkdf2 scrypt"),
    ...twins(
      "crypto",
      "randomFill",
      (api, [buffer]) => (require("../common/partial.js").becomeUnknown(buffer, `${api}()`), [buffer]),
    ),
    ...twins("crypto", "checkPrime", gives.data),
    ...functions("crypto", "randomBytes sign", eitherWay),
    ...functions("crypto", "verify", eitherWay, gives.data),
    generateKeyPair: Object.assign(
      withCallback("crypto.generateKeyPair", () => [unknownObject("publicKey"), unknownObject("privateKey")]),
      { [RESULT_NAMES]: ["publicKey", "privateKey"] },
    ),
    randomInt: randomIntegers(),
  };
  lazily(members, {
    webcrypto: web,
    subtle: () => web().subtle,
    getRandomValues: () => web().getRandomValues,
    randomUUID: () => web().randomUUID,
  });
  unmodelled(members, "crypto", "constants", { isData: true, exists: true });
  return unmodelled(
    members,
    "crypto",
    `Certificate Cipheriv Decipheriv DiffieHellman DiffieHellmanGroup ECDH Hash Hmac KeyObject Sign Verify
    X509Certificate createCipheriv createDecipheriv createDiffieHellman createDiffieHellmanGroup createECDH
    createHash createHmac createMac createPrivateKey createPublicKey createSecretKey createSign createVerify
    decapsulate diffieHellman encapsulate generateKeyPairSync getCipherInfo getCiphers getCurves getDiffieHellman
    getFips getHashes getMacs hash parsePKCS12 privateDecrypt privateEncrypt publicDecrypt publicEncrypt randomUUIDv7
    secureHeapUsed setEngine setFips timingSafeEqual`,
    { isData: true, exists: true, type: "function" },
  );
}

const QUERIES = `lookupService resolve resolve4 resolve6 resolveAny resolveCaa resolveCname resolveMx resolveNaptr
  resolveNs resolvePtr resolveSoa resolveSrv resolveTlsa resolveTxt reverse`;
const DNS_REST = `ADDRCONFIG ALL BADNAME CANCELLED CONNREFUSED NODATA NOTFOUND REFUSED Resolver SERVFAIL TIMEOUT
  V4MAPPED getDefaultResultOrder getServers setDefaultResultOrder setServers`;

/** An address needs no lookup, so its answer takes no I/O. @param {unknown} name */
function familyOf(name) {
  if (typeof name !== "string") return 0;
  return /^\d+(\.\d+){3}$/.test(name) ? 4 : name.includes(":") ? 6 : 0;
}

function dns() {
  const query = withCallback("dns.lookup", () => [unknownObject("the address"), unknownData("the address family")]);
  const lookup = (/** @type {any[]} */ ...args) => {
    const [address, callback] = [args[0], args.at(-1)];
    /** @param {unknown} found */
    const answer = (found) =>
      args[1]?.all === true
        ? callback(null, [{ address: found, family: familyOf(found) }])
        : callback(null, found, familyOf(found));
    if (familyOf(address)) tick("dns.lookup", () => answer(address), callback);
    else if (address === "localhost" && host.isPackageCalling()) complete("dns.lookup", () => answer("127.0.0.1"));
    else query(...args);
  };
  const members = {
    ...functions("dns", QUERIES, withCallback),
    lookup: Object.assign(lookup, { [RESULT_NAMES]: ["address", "family"] }),
  };
  return unmodelled(lazily(members, { promises: () => run.runtime.builtin("dns/promises") }), "dns", DNS_REST);
}

function dnsPromises() {
  const query = withPromise("dns.lookup", gives.object);
  const lookup = (/** @type {unknown} */ address) =>
    familyOf(address) ? Promise.resolve({ address, family: familyOf(address) }) : query();
  return unmodelled({ ...functions("dns", QUERIES, withPromise), lookup }, "dns/promises", DNS_REST);
}

/** When and in how many chunks the output comes is unknown, so it is all given at the end. @param {string} api */
function zlibStream(api) {
  const { Transform } = require("./stream/duplex.js");
  const [site] = run.cursor;
  /** @param {() => void} done */
  const work = (done) => {
    run.cursor[0] = site;
    complete(api, () => {
      require("./stream/doubt.js").doubtChunks(stream);
      done();
    });
  };
  const stream = new Transform({
    transform: (/** @type {any[]} */ ...args) => work(args[2]),
    flush: (/** @type {Function} */ answer) => work(() => answer(null, unknownObject(`${api}()`))),
  });
  return unmodelled(stream, api, "bytesWritten close flush params reset");
}

function zlib() {
  const methods = `brotliCompress brotliDecompress deflate deflateRaw gunzip gzip inflate inflateRaw unzip
    zstdCompress zstdDecompress`;
  const classes = methods.replace(/\b\w/g, (letter) => letter.toUpperCase());
  const streams = functions("zlib", classes.replace(/\w+/g, "create$&"), (api) => () => zlibStream(api));
  const rest = `${classes} ZipBuffer ZipEntry ZipFile codes constants crc32 createZipArchive createZipArchiveSync
    getMaxZipContentSize setMaxZipContentSize zipFiles`;
  return unmodelled({ ...twins("zlib", methods), ...streams }, "zlib", rest);
}

function childProcess() {
  /** @param {string} api */
  const spawning =
    (api) =>
    (/** @type {unknown[]} */ ...args) =>
      require("./child-process.js").child(api, args);
  /** @param {string} api */
  const running = (api) => {
    const execute = (/** @type {unknown[]} */ ...args) =>
      require("./child-process.js").child(api, args, args.length > 1 ? callbackOf(args) : undefined);
    return Object.assign(execute, { [RESULT_NAMES]: ["stdout", "stderr"] });
  };
  const members = {
    ...functions("child_process", "exec execFile", running),
    ...functions("child_process", "fork spawn", spawning),
    ...functions("child_process", "execFileSync execSync", atOnce, gives.data),
    ...functions("child_process", "spawnSync", atOnce),
  };
  return unmodelled(members, "child_process", "ChildProcess");
}

module.exports = { childProcess, crypto, dns, dnsPromises, zlib };
