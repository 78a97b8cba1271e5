// Vue in an entry of a file that is no component. Earlier calls could have changed the state that a setup makes, so once
// a setup has used Vue, it is out of sight. An entry that makes all its own state gets the real one.

const run = require("../../../language/run.js");
const { find, requireModule } = require("../../../language/modules/registry.js");
const { unknown } = require("../../../unknown/value.js");
const { asPackage } = require("../outside.js");

const ORIGIN = { isForeign: true };

function install() {
  const module = find(0, "vue", true);
  const Vue = module.description && requireModule(module);
  if (!Vue || run.isUnknown(Vue)) return;
  let isOutOfSight = false;
  const exports = { ...Vue };
  for (const [name, real] of Object.entries(exports)) {
    if (typeof real !== "function" || !/^[a-z]/.test(name)) continue;
    const unseen = unknown(name, { exists: true, origin: ORIGIN });
    exports[name] = asPackage((/** @type {unknown[]} */ ...args) => {
      if (run.giveUpPackage) return real(...args);
      isOutOfSight ||= run.isSettingUp;
      return (isOutOfSight ? unseen : real)(...args);
    });
  }
  module.replacement = () => exports;
}

module.exports = { install };
