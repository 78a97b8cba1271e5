// The properties of elements that stand for an attribute.

const host = require("../../host.js");
const run = require("../../language/run.js");
const { unknownData } = require("../../unknown/index.js");
const { namedIn } = require("./node.js");
const tree = require("./tree.js");

const { getAttribute, itemOf, setAttribute, toText } = tree;

/** The tags that have each in Chromium 156. To any other, a custom element included, it is a plain property. */
const TAGS = {
  alt: "area img input",
  async: "script",
  defer: "script",
  disabled: "button fieldset input link optgroup option select textarea",
  download: "a area",
  href: "a area base link",
  htmlFor: "label output script template",
  name: "a button details embed fieldset form frame iframe img input map meta object output param select slot textarea",
  open: "details dialog",
  placeholder: "input textarea",
  readOnly: "input textarea",
  rel: "a area form link",
  required: "input select textarea",
  src: "audio embed frame iframe img input script source track video",
  type: "a button embed fieldset input li link object ol output param script select source style textarea ul",
};
const FLAGS = /^(async|defer|disabled|hidden|open|readOnly|required)$/;

/** @param {unknown} name */
const toName = (name) => `${run.samples ? run.samples.asName(name) : name}`.toLowerCase();
/** @param {unknown} element @param {unknown} name */
function hasAttribute(element, name) {
  run.samples?.expectFlag(itemOf(element), toName(name));
  const value = getAttribute(itemOf(element), toName(name));
  if (!run.isUnknown(value)) return value !== null;
  return itemOf(element).isForeign || tree.isStale(itemOf(element), toName(name)) ? value : true;
}

/** An address is resolved against the page's, which only a sample page knows. @param {unknown} address */
function resolved(address) {
  if (typeof address !== "string") return undefined;
  const base = run.samples?.scene()?.base;
  const href = host.parseUrl(address.toWellFormed(), base)?.href;
  return base || href === address ? href : undefined;
}

/** @param {import("./tree.js").Item} item @param {string} key @param {string} name The attribute's. */
function readText(item, key, name) {
  const control = namedIn(item, key);
  if (control) return control;
  const value = getAttribute(item, name);
  if (key === "tabIndex")
    return typeof value === "string" && /^-?\d+$/.test(value) ? +value : unknownData(`the ${name} of ${item.name}`);
  if (/^(src|href)$/.test(key) && (typeof value === "string" || (item.isParsed && value !== null)))
    return resolved(value) ?? unknownData(`the ${name} of ${tree.describe(item)}`, { type: "string", exists: true });
  return value ?? (key === "type" ? require("./controls.js").typeOf(item) : "");
}

/** @param {string} key @returns {[string, PropertyDescriptor]} */
function describe(key) {
  const name = { className: "class", htmlFor: "for" }[key] ?? key.toLowerCase();
  /** @param {unknown} value */
  const toFlag = (value) => (run.isUnknown(value) ? value : value ? "" : null);
  /** @type {PropertyDescriptor} */
  const descriptor = {
    get() {
      return FLAGS.test(key) ? hasAttribute(this, key) : readText(itemOf(this), key, name);
    },
    set(value) {
      setAttribute(itemOf(this), name, FLAGS.test(key) ? toFlag(value) : toText(value));
    },
    configurable: true,
  };
  return [key, descriptor];
}

const ofEveryTag = Object.fromEntries("id className title lang dir slot role tabIndex hidden".split(" ").map(describe));

/** @param {string} [tag] Without one, those of any tag. */
function ofTag(tag) {
  const own = Object.entries(TAGS).filter(([, tags]) => tag === undefined || ` ${tags} `.includes(` ${tag} `));
  return Object.fromEntries(own.map(([key]) => describe(key)));
}

module.exports = { hasAttribute, ofEveryTag, ofTag, toName };
