// To name a component in a warning, React silences the console and calls the component outside a render.

const host = require("../../../host.js");
const { replace } = require("../../../unknown/builtins/wrap.js");

/** The console's members, for each time that React has replaced them. @type {PropertyDescriptorMap[]} */
const saved = [];

/** React would put back the methods as it has read them, and then every log would count as React's own. */
function watchConsole() {
  const console = Reflect.get(globalThis, "console");
  replace(Object, "defineProperties", (native, receiver, args) => {
    if (args[0] !== console || !host.isPackageCalling()) return Reflect.apply(native, receiver, args);
    if (!args[1].log?.value?.__reactDisabledLog) return native(console, saved.pop() ?? args[1]);
    saved.push(Object.getOwnPropertyDescriptors(console));
    return native(console, args[1]);
  });
}

module.exports = { isDescribing: () => saved.length > 0, watchConsole };
