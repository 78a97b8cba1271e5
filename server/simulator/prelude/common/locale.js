// What depends on the locale is unknown.

const { divert } = require("../language/v8.js");
const { unknownData } = require("../unknown/index.js");

const { getTime } = Date.prototype;

/** @param {Function} native @param {unknown} receiver @param {unknown[]} args */
function inLocale(native, receiver, args) {
  const isDate = receiver instanceof Date;
  // An invalid date never looks at the arguments.
  if (args.length > 0 && !(isDate && Number.isNaN(Reflect.apply(getTime, receiver, [])))) {
    require("./intl.js").checkArguments(isDate ? "DateTimeFormat" : "NumberFormat", args);
  }
  return unknownData(`${native.name}()`, { type: "string", exists: true, isSampled: !isDate });
}

for (const name of ["toLocaleString", "toLocaleDateString", "toLocaleTimeString"])
  divert(Date.prototype, name, inLocale);
for (const { prototype } of [Number, BigInt]) divert(prototype, "toLocaleString", inLocale);
divert(String.prototype, "localeCompare", (_, text, args) =>
  require("./intl.js").compare(text, args[0], args[1], args[2]),
);
