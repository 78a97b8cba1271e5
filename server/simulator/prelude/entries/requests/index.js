// One request to a route, as an entry. It goes through the project's own server package.

const host = require("../../host.js");
const run = require("../../language/run.js");
const { doubt } = require("../../unknown/questions.js");
const { Reach } = require("../../unknown/reach.js");
const { Exchange } = require("./exchange.js");
const { visit } = require("./handlers.js");
const { apps, findRoute, servedApps } = require("./routes.js");

/**
 * Prepares the first request that leads to a function, if there is one.
 * @param {number} site
 * @param {(roots: unknown[], isShared: boolean) => void} forget Makes unknown what earlier requests could have left.
 */
function prepareRequest(site, forget) {
  const served = servedApps();
  const route = findRoute(served, site);
  if (!route) return undefined;
  const links = served.flatMap(({ steps }) => steps.flatMap((step) => [...step.handlers, ...(step.hooks ?? [])]));
  const handlers = [...new Set(links.map(({ callee }) => callee))];
  forget(handlers, false);
  forget(
    [...apps].flatMap((app) => app.forgetHoldings()),
    true,
  );
  /** @type {ReturnType<typeof connect> | undefined} */
  let next = connect(route);
  return {
    handlers,
    running: route.chain.map(({ callee }) => callee),
    /** @param {boolean} hasChangedBytes */
    begin(hasChangedBytes) {
      host.nameEntry(route.name);
      const reach = new Reach((it) => route.chain.forEach((handler) => handler.follow(it, site)));
      if (hasChangedBytes && reach.usesBytes) doubt("model", "the bytes that an earlier call may have changed");
      noteReach(route, reach, site);
    },
    send() {
      run.entry = -1;
      // Middleware out of sight is followed for the latest request only.
      if (!next && route.chain.some(({ isOwn, isPlain, role }) => !isOwn && !isPlain && role !== "router"))
        doubt("model", "two requests at once");
      const { exchange, server } = next ?? connect(route);
      next = undefined;
      exchange.send(server, site);
    },
  };
}

/** @param {import("./routes.js").Route} route */
function connect(route) {
  const exchange = new Exchange(route);
  visit.begin(route, exchange);
  const server = route.app.open(exchange, route.server);
  // Whoever serves an app that is only exported may have seen the request first.
  if (!route.server) exchange.members.open();
  return { exchange, server };
}

/** @param {import("./routes.js").Route} route @param {import("../../unknown/reach.js").Found} reach @param {number} entry */
function noteReach({ chain }, reach, entry) {
  const sites = chain.flatMap((handler) => [handler.site, ...handler.wrapped]).filter((site) => site !== 0);
  // Left out of the list, the entry is known to run once.
  if (sites.includes(entry)) sites.splice(sites.indexOf(entry), 1);
  const isWhole =
    !reach.isUnbounded &&
    !(run.hasUnseenListeners && reach.usesPlatform) &&
    reach.resolvers.length + reach.rejecters.length === 0;
  host.noteReach([...sites, ...reach.sites], isWhole);
}

module.exports = { prepareRequest };
