// Svelte is a compiler, so only a component's own code is run. Its runes and its package are out of sight.

const host = require("../../host.js");
const { define } = require("../../language/globals.js");
const { foreign } = require("../../unknown/index.js");

/** @returns {import("./index.js").Framework} */
function install() {
  host.needGuards();
  const { hidePackages, props } = require("./outside.js");
  hidePackages((specifier) => /^svelte($|\/)/.test(specifier));
  define(
    "$props",
    Object.assign(() => props(), { id: () => foreign("$props.id()") }),
  );
  return require("./unseen.js");
}

module.exports = { install };
