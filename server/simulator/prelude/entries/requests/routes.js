// The routes of every server, in one form for all frameworks, and which request leads to a function.

const { settingsOf } = require("../../node/http/index.js");
const { servers } = require("../../node/net.js");
const { Reach } = require("../../unknown/reach.js");
const { factsOf, isUnknown } = require("../../unknown/value.js");
const { Handler } = require("./handlers.js");

/** @typedef {InstanceType<typeof Handler>} Link */
/**
 * @typedef {object} Step Middleware, or a route. Steps are listed in the order in which a request meets them.
 * @property {string | undefined} path As written, with the prefixes that it is mounted under. A regular expression has none.
 * @property {string[]} [methods] Those of a route. None at all stands for any.
 * @property {Link[]} handlers
 * @property {Link[]} [mounts] The routers that a route lies in.
 * @property {Link[]} [hooks] What runs for this route alone, before or after its own handlers.
 */
/**
 * @typedef {object} App What an adapter makes of a framework's app or router.
 * @property {any} owner
 * @property {() => Step[]} steps
 * @property {() => boolean} isRoot Whether it is mounted in no other.
 * @property {(listener: unknown) => boolean} isListener
 * @property {() => unknown[]} forgetHoldings Makes unknown what the project keeps on it, and lists the objects.
 * @property {(exchange: import("./exchange.js").Open, server: any) => any} open Sets its doors up. Returns the server, which it makes if there is none.
 */
/** @typedef {{ app: App, server?: any, steps: Step[] }} Served */
/**
 * @typedef {object} Route
 * @property {App} app
 * @property {any} server
 * @property {string} name
 * @property {string} method
 * @property {string} pattern
 * @property {string} path One that the pattern matches.
 * @property {Step} [step] Absent if no route is meant, and then the method and the path may be any.
 * @property {Link[]} chain All that the request may meet.
 */

/** @type {Set<App>} */
const apps = new Set();

/** A server whose listeners do all the work. @type {App} */
const BARE = {
  owner: undefined,
  steps: () => [],
  isRoot: () => true,
  isListener: () => false,
  forgetHoldings: () => [],
  open: (_exchange, server) => server,
};

/** @param {string | undefined} prefix @param {unknown} path */
function joinPaths(prefix, path) {
  if (prefix === undefined || typeof path !== "string") return undefined;
  return `${prefix}/${path}`.replace(/\/+(?=\{?\/)/g, "").replace(/(?<=.)\/$/, "");
}

/** A path that the project computed from unknown values is named after them. @param {unknown} path */
const samplePath = (path) => (isUnknown(path) ? `/~${factsOf(path).name.replace(/[^\w.]+/g, "-")}` : path);

/** @param {string} pattern */
function sampleOf(pattern) {
  /** @param {string} _whole @param {string} [constraint] */
  const fill = (_whole, constraint) => (!constraint || new RegExp(constraint).test("1") ? "1" : "a");
  return pattern
    .replace(/:\w+(\((?:[^()]|\([^()]*\))*\))?\??/g, fill)
    .replace(/\*\w*|\(\.\*\)/g, "a")
    .replace(/[{}]/g, "");
}

/** It errs towards yes. @param {Step} step @param {string} method @param {string} path */
function mayMatch({ path: pattern, methods }, method, path) {
  if (methods?.length && !methods.includes(method)) return false;
  if (pattern === undefined) return true;
  const [wanted, given] = [pattern, path].map((text) => text.toLowerCase().split("/").filter(Boolean));
  for (const [at, segment] of wanted.entries()) {
    if (!/^:?[\w.~-]+$/.test(segment)) return true;
    if (at >= given.length || (segment[0] !== ":" && segment !== given[at])) return false;
  }
  return !methods || wanted.length === given.length;
}

/** Every server, then every app that has none. @returns {Served[]} */
function servedApps() {
  const served = [...servers.keys()].filter((server) => settingsOf.has(server)).map(describeServer);
  const idle = [...apps].filter((app) => app.isRoot() && !served.some((other) => other.app === app));
  return [...served, ...idle.map((app) => ({ app, steps: app.steps() }))];
}

/** @param {any} server @returns {Served} */
function describeServer(server) {
  /** @type {Function[]} */
  const listeners = server.listeners("request");
  const others = listeners.filter((listener) => ![...apps].some((app) => app.isListener(listener)));
  const used = new Reach((it) => it.addAll(others, false)).fixtures.filter(([, method]) =>
    /^(handle|callback|routing)$/.test(method),
  );
  const app =
    [...apps].find((each) => listeners.some(each.isListener)) ??
    [...apps].find((each) => used.some(([owner]) => owner === each.owner)) ??
    BARE;
  const handlers = others.map((listener) => new Handler(listener, "listener"));
  return { app, server, steps: [{ path: "/", handlers }, ...app.steps()] };
}

/** The route that a request takes to get to a step. @param {Step[]} steps @param {number} at @param {Link} handler */
function routeThrough(steps, at, handler) {
  const step = steps[at];
  if (step.methods) return step;
  const candidates = handler.role === "error" ? steps.slice(0, at) : steps.slice(at + 1);
  return candidates.find((other) => other.methods && other.path && mayMatch(step, "GET", sampleOf(other.path)));
}

/** @param {Served} served @param {number} at @param {Link} handler @returns {Route | undefined} */
function describeRoute({ app, server, steps }, at, handler) {
  const step = routeThrough(steps, at, handler);
  const method = step?.methods?.find((name) => name !== "HEAD") ?? step?.methods?.[0] ?? "GET";
  let pattern = (step ?? steps[at]).path;
  if (pattern === undefined) return undefined;
  const isTaken = steps.slice(0, at).some((other) => other.methods && mayMatch(other, method, sampleOf(`${pattern}`)));
  if (!step && isTaken) pattern = `${pattern.replace(/\/$/, "")}/*`;
  const path = sampleOf(pattern);
  const chain = steps
    .filter((other) => mayMatch(other, method, path) || (!step && mayMatch(other, "POST", path)))
    .flatMap((other) => [...(other.hooks ?? []), ...other.handlers]);
  return { app, server, name: `${method} ${pattern}`, method, pattern, path, step, chain };
}

/** @param {Served[]} served @param {number} site */
function findRoute(served, site) {
  /** @type {Array<(handler: Link) => boolean>} */
  const tests = [(handler) => handler.site === site, (handler) => handler.wraps(site)];
  for (const test of tests) {
    for (const each of served) {
      for (const [at, { handlers, hooks = [] }] of each.steps.entries()) {
        const handler = [...handlers, ...hooks].find(test);
        const route = handler && describeRoute(each, at, handler);
        if (route) return route;
      }
    }
  }
  return undefined;
}

module.exports = { apps, findRoute, joinPaths, samplePath, servedApps };
