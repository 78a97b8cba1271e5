// Any of the file's functions may have been called before an entry, so all that they can write is unknown.

const run = require("../language/run.js");
const { modules } = require("../language/modules/registry.js");
const { esmOf } = require("../language/modules/linking.js");
const { factsOf, isUnknown, unknown } = require("../unknown/value.js");
const { change, makeUnknown } = require("../unknown/changes.js");
const { isPlainData, peek } = require("../unknown/objects.js");
const outOfSight = require("../unknown/out-of-sight.js");
const { PRINTER, Reach } = require("../unknown/reach.js");
const { givesSettler, receiversOf, storesPrinters } = require("../unknown/subscriptions.js");
const { attempt, lasting, owners, running, unforgotten } = require("./offers.js");

const SUBSCRIBING = /^(on|once|off|(add|prepend|prependOnce|remove)Listener|removeAllListeners)$/;

/** @type {WeakSet<object>} */
const forgottenModules = new WeakSet();
/** What earlier calls leave in doubt. */
const earlier = { isStateKnown: true, hasChangedBytes: false };

/** What importers can reach, of every file of the project. */
function newExports() {
  return Object.values(modules).flatMap((module) => {
    if (!module.description || module.description.isPackage || forgottenModules.has(module)) return [];
    forgottenModules.add(module);
    const getters = Object.values(esmOf(module)?.getters ?? {});
    return module.commonjs ? [module.commonjs.exports] : getters.map((read) => attempt(read));
  });
}

/** Makes unknown all that earlier calls could have left. @param {unknown[]} roots @param {boolean} isShared Whether others can write to them, besides calling their functions. */
function forget(roots, isShared) {
  if (roots.length === 0 || run.settings.keepsState) return;
  const isAnyLoud = storesPrinters((it) => it.addAll(roots, isShared));
  const isLoud = (/** @type {unknown} */ root) => `${isAnyLoud && storesPrinters((it) => it.add(root, isShared))}`;
  const { true: loud = [], false: quiet = [] } = Object.groupBy(roots, isLoud);
  run.hasUnseenListeners ||= loud.some((root) => !running.includes(root));
  for (const root of [...loud, ...quiet.filter(givesSettler)]) outOfSight.noteSubscriber(root, receiversOf(root));
  forgetReach(new Reach((it) => it.addAll(loud, isShared)), [PRINTER]);
  forgetReach(new Reach((it) => it.addAll(quiet, isShared)), []);
}

/** @param {import("../unknown/reach.js").Found} reach @param {unknown[]} leads */
function forgetReach(reach, leads) {
  earlier.isStateKnown &&= !reach.isCutShort;
  earlier.hasChangedBytes ||= reach.changesBytes;
  change(reach, "an earlier call", leads);
  outOfSight.shareVariables(reach, leads);
  for (const resolve of reach.resolvers) resolve(unknown("an earlier result", { settled: true }));
  // What a package's object or an emitter keeps inside cannot be seen.
  for (const [receiver, method] of reach.receivers) {
    const isEmitter = peek(receiver, "_events") && !peek(receiver, "nextTick");
    const isPackages =
      !isEmitter &&
      isPlainData(receiver) &&
      !Object.values(modules).some(({ commonjs }) => commonjs?.exports === receiver);
    if (isEmitter ? SUBSCRIBING.test(method) && leads.length > 0 : isPackages && !run.selfContained.has(receiver)) {
      makeUnknown(receiver, reach.names.get(receiver) ?? "an object", { leadsTo: isEmitter ? [PRINTER] : leads }, true);
    }
  }
}

function forgetState() {
  forget([...unforgotten], false);
  unforgotten.clear();
  forget(newExports(), true);
  if (run.runtime.isBundled && !run.settings.isProbing) require("./pages/earlier.js").forgetPage(forget, lasting);
}

/** A framework may put the methods of other objects on `this`. @param {import("../unknown/value.js").Facts} facts */
function addNamesakes(facts) {
  const { leadsFor } = facts;
  facts.name = "this";
  facts.leadsFor = (key) => {
    const found = [...owners].map((owner) => peek(owner, key)).filter((value) => typeof value === "function");
    return found.length > 0 ? [...found, ...(leadsFor?.(key) ?? [])] : leadsFor?.(key);
  };
}

/** @param {any} self */
function forgetOwner(self) {
  if (typeof self !== "object" || run.settings.keepsState) return;
  const reach = new Reach((it) => it.add(self, true));
  // Its own fields are named as its methods name them.
  reach.objects.delete(self);
  forget([self], false);
  makeUnknown(self, "this");
  change(reach, "an earlier call");
  if (isUnknown(self)) addNamesakes(factsOf(self));
}

module.exports = { earlier, forget, forgetOwner, forgetState };
