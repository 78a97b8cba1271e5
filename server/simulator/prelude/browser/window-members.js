// The window's members that do not simply keep what is assigned to them. A top-level `var` or `let` meets these
// without reading a free name, so they are defined before any script runs. Their values are made when first read.

const run = require("../language/run.js");

const { defineProperty } = Object;

const READ_ONLY = `caches closed cookieStore crashReport credentialless crossOriginIsolated crypto customElements
documentPictureInPicture fence frameElement history indexedDB isSecureContext launchQueue localStorage navigator
originAgentCluster sessionStorage speechSynthesis styleMedia trustedTypes`;

/** @type {Record<string, any>} */
const values = { __proto__: null, closed: false, name: "", status: "" };

/** @param {string} name */
const read = (name) => (values[name] ??= require("./services.js").createMember(name));

for (const name of READ_ONLY.split(/\s/))
  defineProperty(globalThis, name, { get: () => read(name), configurable: true });

// Since these are not configurable, the engine refuses a script that declares one with `let`, `const` or `class`.
for (const name of ["window", "document", "top"]) defineProperty(globalThis, name, { get: () => read(name) });
defineProperty(globalThis, "location", {
  get: () => read("location"),
  set: (url) => void (read("location").href = url),
});

for (const name of ["name", "status"]) {
  defineProperty(globalThis, name, {
    get: () => values[name],
    set: (value) => void (values[name] = run.isUnknown(value) ? value : `${value}`),
    configurable: true,
  });
}

// `var onload = …` sets a handler too. These are the modelled events that need no user.
for (const type of ["load", "pageshow", "message", "error", "unhandledrejection", "rejectionhandled"]) {
  defineProperty(globalThis, `on${type}`, {
    get: () => require("./window.js").getHandler(type),
    set: (callback) => require("./window.js").setHandler(type, callback),
    configurable: true,
  });
}
