// Custom elements. Their callbacks run before the method that changed the tree returns.

const { NativePromise } = require("../../language/promises.js");
const { attempt } = require("../../language/scheduling.js");
const { document } = require("./document.js");
const { custom } = require("./element.js");
const tree = require("./tree.js");

/** @typedef {import("./tree.js").Item} Item */

/** @type {Map<string, any>} */
const classes = new Map();
/** @type {Map<string, PromiseWithResolvers<unknown>>} */
const awaited = new Map();
/** @type {WeakSet<Item>} */
const connected = new WeakSet();
/** @type {Item | undefined} */
let upgrading;

custom.construct = (Kind) => {
  const node = upgrading?.node;
  upgrading = undefined;
  return node && Object.setPrototypeOf(node, Kind.prototype);
};

/** @param {Item} item @param {string} method @param {unknown[]} args */
const enqueue = ({ node }, method, ...args) => tree.reactions.push(() => attempt(() => node[method]?.(...args)));
/** @param {Item} item */
const isUpgraded = (item) => classes.has(item.name) && item.node instanceof classes.get(item.name);

/** @param {Item} item @param {string} name @param {unknown} oldValue */
function attributeChanged(item, name, oldValue) {
  if (!classes.get(item.name).observedAttributes?.includes(name)) return;
  enqueue(item, "attributeChangedCallback", name, oldValue, item.attributes.get(name) ?? null);
}

/** @param {Item} item */
function upgrade(item) {
  tree.reactions.push(() =>
    attempt(() => {
      upgrading = item;
      Reflect.construct(classes.get(item.name), []);
    }),
  );
  for (const name of item.attributes.keys()) attributeChanged(item, name, null);
}

/** Brings the custom elements in and under `item` up to date with its place. @param {Item} item */
function visit(item) {
  const isConnected = tree.isConnected(item);
  if (classes.has(item.name) && connected.has(item) !== isConnected) {
    if (isConnected && !isUpgraded(item)) upgrade(item);
    connected[isConnected ? "add" : "delete"](item);
    enqueue(item, isConnected ? "connectedCallback" : "disconnectedCallback");
  }
  if (item.shadow) visit(item.shadow);
  item.children.forEach(visit);
}

tree.watchers.push(({ target, added = [], removed = [], attributeName, oldValue }) => {
  [...removed, ...added].forEach(visit);
  if (attributeName && isUpgraded(target)) attributeChanged(target, attributeName, oldValue);
});

const customElements = {
  /** @param {string} name @param {any} Kind */
  define(name, Kind) {
    if (classes.has(name)) throw new DOMException(`The name "${name}" has already been used.`, "NotSupportedError");
    classes.set(name, Kind);
    custom.names.set(Kind, name);
    // The page's own markup may hold such elements, so what they print is never ruled out.
    require("../../host.js").leaveOpen();
    awaited.get(name)?.resolve(Kind);
    visit(tree.itemOf(document));
    tree.react();
  },
  /** @param {string} name */
  get: (name) => classes.get(name),
  /** @param {Function} Kind */
  getName: (Kind) => custom.names.get(Kind) ?? null,
  /** @param {string} name */
  whenDefined(name) {
    if (classes.has(name)) return NativePromise.resolve(classes.get(name));
    require("../../host.js").leaveOpen();
    if (!awaited.has(name)) awaited.set(name, NativePromise.withResolvers());
    return awaited.get(name)?.promise;
  },
  /** @param {unknown} root */
  upgrade(root) {
    const all = [tree.itemOf(root), ...tree.descendants(tree.itemOf(root))];
    all.filter((item) => classes.has(item.name) && !isUpgraded(item)).forEach(upgrade);
    tree.react();
  },
};

custom.upgrade = customElements.upgrade;

module.exports = { customElements };
