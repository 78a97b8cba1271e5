// Svelte is a compiler, so only a component's own code is run. Its runes and its package are out of sight.

const host = require("../../host.js");
const { define } = require("../../language/globals.js");
const { foreign } = require("../../unknown/index.js");

/** @returns {import("./index.js").Framework} */
function install() {
  host.needGuards();
  const { asPackage, props } = require("./outside.js");
  const { hidePackages } = require("./packages.js");
  const unseen = require("./unseen.js");
  hidePackages((specifier) => /^svelte($|\/)/.test(specifier), {
    ...unseen.laterHooks(["onMount", "onDestroy"]),
    afterUpdate: unseen.laterHook("afterUpdate", true),
    beforeUpdate: unseen.laterHook("beforeUpdate", true),
  });
  /** Svelte calls its callback at once or when it is read, and again after a change. @param {string} name */
  const reaction = (name) =>
    asPackage((/** @type {unknown} */ callback) => (unseen.reactions.push(callback), foreign(name)(callback)));
  const effect = { pre: reaction("$effect.pre"), root: foreign("$effect.root"), tracking: foreign("$effect.tracking") };
  define("$effect", Object.assign(unseen.laterHook("$effect", true), effect));
  const derived = asPackage((/** @type {unknown} */ value) => foreign("$derived")(value));
  define("$derived", Object.assign(derived, { by: reaction("$derived.by") }));
  define(
    "$props",
    Object.assign(() => props(), { id: () => foreign("$props.id()") }),
  );
  return unseen;
}

module.exports = { install };
