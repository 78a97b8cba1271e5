// Hands each file of a server package to its adapter, as soon as it has run. Other programs load none of them.

const run = require("../../language/run.js");
const fixtures = require("../../unknown/fixtures.js");

/** @typedef {(exports: any) => unknown} Adapter It may return other exports. */

const express = () => require("./express.js");
const koa = () => require("./koa.js");
const fastify = () => require("./fastify.js");
const middleware = () => require("./middleware.js");

/** By the path within `node_modules`. @type {Record<string, () => Adapter>} */
const ADAPTERS = {
  "express/lib/express.js": () => express().adapt,
  "koa/lib/application.js": () => koa().adapt,
  "koa-compose/index.js": () => middleware().adaptBundler,
  "@koa/router/dist/index.js": () => koa().adaptRouter,
  "@koa/router/dist/index.mjs": () => koa().adaptRouter,
  "@koa/router/lib/router.js": () => koa().adaptRouter,
  "koa-router/dist/index.js": () => koa().adaptRouter,
  "koa-router/dist/index.mjs": () => koa().adaptRouter,
  "koa-router/lib/router.js": () => koa().adaptRouter,
  "fastify/fastify.js": () => fastify().adapt,
  "fastify/lib/hooks.js": () => fastify().adaptHooks,
  "fastify/lib/validation.js": () => fastify().adaptValidation,
  "avvio/lib/time-tree.js": () => fastify().adaptTimes,
  "cookie-parser/index.js": () => middleware().adaptCookies,
  "express-session/index.js": () => middleware().adaptSessions,
  "finalhandler/index.js": () => middleware().adaptLastHandler,
  "escape-html/index.js": () => middleware().adaptEscaping,
  "http-errors/index.js": () => middleware().adaptErrors,
  "iconv-lite/lib/index.js": () => middleware().loadCodecs,
  "serve-static/index.js": () => middleware().adaptStatic,
};

for (const folder of ["lib", "src"]) {
  for (const file of ["chain/context-runner-impl", "matched-data", "validation-result"])
    ADAPTERS[`express-validator/${folder}/${file}.js`] = () => middleware().adaptValidator;
}

/** The functions of the open file that the current statement of the setup has made. @type {number[]} */
const made = [];
fixtures.onStatement = () => void (made.length = 0);

run.afterPackageFile = (module) => {
  const path = module.description?.path.replaceAll("\\", "/") ?? "";
  // A second version is installed under a name such as `express4`.
  const key = path.replace(/^.*\/node_modules\//, "").replace(/^([a-z]+)-?v?\d+\//, "$1/");
  if (!Object.hasOwn(ADAPTERS, key)) return;
  const { commonjs } = module;
  const exports = ADAPTERS[key]()(
    commonjs ? commonjs.exports : require("../../language/modules/linking.js").namespaceOf(module),
  );
  if (commonjs && exports !== undefined) commonjs.exports = exports;
  // Loaded now, it is in the snapshot that outlives an edit.
  if (run.settings.hasEntry && fixtures.exist) require("./index.js");
};

module.exports = {
  made,
  /** @param {number} site */
  noteMade: (site) => void made.push(site),
  /** @type {typeof import("./index.js").prepareRequest} */
  prepare: (site, forget) => (fixtures.exist ? require("./index.js").prepareRequest(site, forget) : undefined),
};
