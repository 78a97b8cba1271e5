// Elements of the page, which the program finds but did not make. Each is an unknown value that
// still keeps its listeners, and the children and attributes that the program gives it.

const { behaviors, listenersOf, statusOf } = require("../../common/event-target.js");
const run = require("../../language/run.js");
const {
  addTraits,
  departs,
  doubt,
  handOver,
  isAbsent,
  nameOf: nameOfUnknown,
  unknown,
} = require("../../unknown/index.js");
const { behaviorOf } = require("./dispatch.js");
const { Text, document } = require("./document.js");
const { prototypeOf } = require("./element.js");
const { noteUnmodelled } = require("./node.js");
const { CHILDREN } = require("./stale.js");
const tree = require("./tree.js");

/** @typedef {import("./tree.js").Item} Item */

/** Members that the model would answer from what it cannot know. A child or a sibling may even be a text. */
const UNKNOWN_MEMBERS =
  /^(tagName|node(Name|Type|Value)|localName|shadowRoot|content|getAttributeNames|constructor|then)$/;

const NO_MEMBERS = Object.create(null);

/** @type {Map<Item, Map<unknown, any>>} */
const answers = new Map();
/** @type {Set<Item>} */
const tracked = new Set();
/** The nodes that are modelled as elements, and may be texts or comments. @type {WeakSet<object>} */
const ofAnyKind = new WeakSet();

/** @param {unknown} value */
const nameOf = (value) => (run.isUnknown(value) ? nameOfUnknown(value) : `${value}`);

/**
 * Takes an unknown value for an element somewhere under `ancestor`, without being its child.
 * @param {object} node
 * @param {Item | null} [ancestor]
 * @returns {Item}
 */
function adopt(node, ancestor = null) {
  if (run.settings.isProbing) require("./probe.js");
  return Object.assign(tree.create(node, tree.ELEMENT, nameOf(node)), {
    isForeign: true,
    isOpen: true,
    parent: ancestor,
  });
}

/** Gives an unknown element the members that are modelled. @param {Item} item */
function track(item) {
  const [prototype, { node }] = [prototypeOf(item.tag), item];
  const probed = run.settings.isProbing ? require("./probe-members.js").members : NO_MEMBERS;
  const known = new Proxy(
    {},
    {
      has(_, key) {
        if (key in probed) return true;
        if (typeof key === "symbol" || UNKNOWN_MEMBERS.test(key)) return false;
        if (key in prototype) return true;
        noteUnmodelled(item, key);
        return false;
      },
      get(_, key) {
        if (key in probed) return probed[String(key)](item);
        if (ofAnyKind.has(node) && !(key in Text.prototype)) doubt("model", `whether ${item.name} is an element`);
        return Reflect.get(prototype, key, node);
      },
      set: (_, key, value) => Reflect.set(prototype, key, value, node),
    },
  );
  addTraits(node, { known, settled: true });
  if (run.settings.isProbing)
    addTraits(node, { onStore: (key, value) => require("./probe.js").noteStored(item, key, value) });
  behaviors.set(node, behaviorOf(item));
  tracked.add(item);
  return item;
}

/** @param {unknown} selector */
function tagIn(selector) {
  const isPlain = run.settings.isProbing && typeof selector === "string" && !/[,\\]/.test(selector);
  const bare = isPlain ? selector.replace(/\[.*?\]|\(.*\)/g, "").trim() : "";
  return /(?:^|[\s>+~])([a-z][\w-]*)[^\s>+~]*$/i.exec(bare)?.[1].toLowerCase();
}

/** @param {string} name @param {Item | null} ancestor @param {boolean} [exists] @param {unknown} [selector] The one that finds it. */
const create = (name, ancestor, exists, selector) =>
  track(Object.assign(adopt(unknown(name, { exists }), ancestor), { tag: selector ? tagIn(selector) : undefined }));

/**
 * The same question gets the same answer.
 * @param {Item} scope
 * @param {unknown} question
 * @param {() => unknown} answer
 */
function remembered(scope, question, answer) {
  const known = answers.get(scope) ?? new Map();
  const key = nameOf(question);
  answers.set(scope, known);
  if (!known.has(key)) known.set(key, answer());
  return known.get(key);
}

/** @param {Item} scope */
const inside = (scope) =>
  (scope.type === tree.DOCUMENT || scope.name === "html") && document.body ? tree.itemOf(document.body) : scope;

/** @param {Item} item @param {string} selector @param {Item} [scope] Where the answer is remembered. @param {string} [key] */
function believe(item, selector, scope, key = selector) {
  if (run.settings.isProbing)
    require("./probe.js").believe(item, selector, () => scope && answers.get(scope)?.delete(key));
  return item.node;
}

/** To a witness, `a b` lies in the element that was found as `a`, which may be the one that is observed. @param {Item} scope @param {unknown} selector */
function homeOf(scope, selector) {
  const first =
    run.settings.isProbing && typeof selector === "string" && /^([#.]?[\w-]+)\s[^,+~]+$/.exec(selector)?.[1];
  const found = first && answers.get(inside(scope))?.get(first);
  return found && !isAbsent(found) ? tree.itemOf(found) : undefined;
}

/** The selector that found each, which may be one of the program's own that lies in the page. @type {Map<Item, unknown>} */
const foundBy = new Map();

/** @param {Item} scope @param {unknown} selector @param {unknown} [ofList] The selector of the list that it is in. */
const find = (scope, selector, ofList) =>
  remembered(inside(scope), selector, () => {
    const item = create(nameOf(selector), homeOf(scope, selector) ?? inside(scope), undefined, selector);
    foundBy.set(item, ofList ?? selector);
    return believe(item, nameOf(selector), inside(scope));
  });

/** The elements of the page that the program has put nodes in. A walk down from the document does not come to them. @type {Set<Item>} */
const holders = new Set();
tree.watchers.push(({ target, added }) => {
  if (target.isForeign && added?.length) holders.add(target);
});

/** The program's own elements that lie in those of the page. */
const held = () => [...holders].flatMap((holder) => tree.elementsUnder(holder)).filter((it) => !it.isForeign);

/** @param {string} id */
const heldWithId = (id) => held().find((it) => it.attributes.get("id") === id);

/** In the search for starvation, an answer holds until the program may have changed it. @param {Item} item @param {string} selector */
function matches(item, selector) {
  const key = `matches("${selector}")`;
  return remembered(
    item,
    key,
    () => (believe(item, selector, item, key), unknown(`${item.name}.${key}`, { isData: true })),
  );
}

/** Notes the member through which a node was found. @param {string} member @param {object} node */
function reachedBy(member, node) {
  if (/^((first|last)Child|(next|previous)Sibling|childNodes)$/.test(member)) ofAnyKind.add(node);
  return node;
}

/** @param {Item} item @param {string} key */
function relative(item, key) {
  const sampled = run.samples && require("./probe.js").relativeOnSamplePage(item, key);
  if (sampled !== undefined) return sampled;
  const ancestor = key.endsWith("Sibling") ? item.parent : item;
  const answer = () => {
    const found = create(`${item.name}.${key}`, ancestor);
    if (run.settings.isProbing) require("./probe-places.js").origins.set(found, { from: item, key });
    return reachedBy(key, found.node);
  };
  // A first child is asked for afresh, since loops remove each in turn.
  return key === "firstChild" ? answer() : remembered(item, key, answer);
}

/** @param {Item} item @param {string} [key] */
function parentOf(item, key = "parentNode") {
  return remembered(item, key, () => {
    const parent = create(`${item.name}.${key}`, item.parent, key === "parentNode");
    parent.isAbove = true;
    if (item.parent?.children.includes(item)) return parent.node;
    item.parent = parent;
    if (run.settings.isProbing && key === "parentNode") require("./probe-places.js").place(item, parent);
    return parent.node;
  });
}

/** In the search for starvation, an element that a selector has found is its own closest. @param {Item} item @param {string} selector */
function closest(item, selector) {
  if (run.settings.isProbing && require("./probe.js").isBelieved(item, selector)) return item.node;
  const key = `closest("${selector}")`;
  believe(item, `${selector} *`, item, key);
  return believe(tree.itemOf(parentOf(item, key)), selector, item, key);
}

/** @param {Item} scope @param {unknown} selector Or the name of a member. @param {boolean} [isMember] */
function list(scope, selector, isMember = false) {
  const name = nameOf(selector);
  if (run.settings.isProbing) return require("./probe.js").listIn(homeOf(scope, selector) ?? scope, name, isMember);
  const whole = isMember ? `${scope.name}.${name}` : `all of ${name}`;
  const isCounted = (/** @type {Item} */ child) =>
    !child.isForeign && (name === "childNodes" || child.type === tree.ELEMENT);
  // The children that the program has just added are surely there.
  const least = isMember && !tree.isStale(scope, CHILDREN) ? scope.children.filter(isCounted).length : 0;
  const length = least > 0 && unknown(`${whole}.length`, { isData: true, isInteger: true, exists: true, least });
  const known = new Proxy(
    {},
    {
      has: (_, key) => typeof key === "string" && (/^\d+$/.test(key) || (key === "length" && least > 0)),
      get: (_, key) =>
        key === "length"
          ? length
          : reachedBy(
              name,
              find(scope, key === "0" && !isMember ? name : `${name}[${String(key)}]`, isMember ? "*" : selector),
            ),
    },
  );
  return unknown(whole, {
    known,
    exists: true,
    isData: true,
  });
}

/** Stands for a real node, which may be gone by now. @param {Item} item @param {unknown} selector */
function perhaps(item, selector) {
  const [{ node }, name] = [item, nameOf(selector)];
  const known = new Proxy(
    {},
    {
      has: (_, key) => typeof key === "string" && key !== "then",
      get(_, key) {
        const member = node[key];
        return typeof member === "function" && !run.isUnknown(member) ? member.bind(node) : member;
      },
      set: (_, key, value) => Reflect.set(node, key, value),
    },
  );
  const pick = () => (departs("missing", name) ? null : node);
  const standIn = unknown(name, { known, pick, settled: true, leadsTo: [node] });
  tree.items.set(standIn, item);
  return standIn;
}

/** The elements that an unknown one may be, or lie in. */
const candidates = () => [
  ...tracked,
  ...[...run.triggers.keys()].flatMap((node) => tree.items.get(node) ?? []).filter(({ isParsed }) => isParsed),
];

/** Nodes that the program makes from something unknown. @param {unknown} source */
const unknownContent = (source) => create(nameOf(source), null, true);

/** To a witness, a copy has the name of its original, and so gives the same answers. @param {Item} item */
function copyOf(item) {
  if (!run.settings.isProbing) return unknownContent(`a copy of ${item.name}`);
  const copy = Object.assign(unknownContent(item.name), { attributes: new Map(item.attributes) });
  require("./probe.js").noteCopy(copy, item);
  for (const [question, answer] of answers.get(item) ?? []) {
    const selector = /^matches\("([^\s>+~:]*)"\)$/.exec(`${question}`)?.[1];
    if (selector) remembered(copy, question, () => (believe(copy, selector, copy, `${question}`), answer));
  }
  return copy;
}

/** @param {Item} item @param {string} type @param {unknown} callback */
function noteListener(item, type, callback) {
  require("../listeners.js").noteListener(type, callback);
  // It may be an image or a frame that is still loading.
  if (/^(load|error|abort)$/.test(type)) handOver(`the ${type} event of ${item.name}`, [callback], "listener");
}

/**
 * Other elements of the page may lie on an event's path, which matters if one listens.
 * @param {object} event
 */
function doubtPath(event) {
  const { type, bubbles, path, isFromTask } = statusOf(event);
  // Whoever sends the user's event has seen to that.
  if (isFromTask) return;
  const hears = (/** @type {Item} */ { node }) => listenersOf(node, type).some(({ capture }) => capture || bubbles);
  const line = path.flatMap((node) => tree.items.get(node) ?? []);
  const start = line.find(({ isForeign }) => isForeign);
  const others = candidates().filter(
    (item) => !line.includes(item) && !tree.lineage(item).some((each) => each === start) && hears(item),
  );
  if (start && others.length > 0) doubt("model", `whether ${others[0].name} holds ${start.name}`);
  if (!run.settings.isProbing) handOverTwins(line, type);
}

/** A found element may be one of the program's own. If either is on the path, the other's listeners may run. @param {Item[]} line @param {string} type */
function handOverTwins(line, type) {
  const callbacksOf = (/** @type {Item} */ { node }) => listenersOf(node, type).map(({ callback }) => callback);
  for (const own of held().filter((it) => line.includes(it) || callbacksOf(it).length > 0)) {
    for (const [found, selector] of foundBy) {
      const isOneOnPath = line.includes(own) !== line.includes(found);
      if (isOneOnPath && !tree.lineage(own).includes(found) && require("./selectors.js").mayMatch(own, selector))
        handOver(`the ${type} event of ${found.name}`, callbacksOf(line.includes(own) ? found : own));
    }
  }
}

/** An element of the page may be a control, whose click fires other events. @param {string[]} types */
function doubtListeners(types) {
  const listeners = [...candidates(), ...tree.lineage(inside(tree.itemOf(document)))].flatMap(({ node }) =>
    types.flatMap((type) => listenersOf(node, type)),
  );
  handOver(
    "a click on an element of the page",
    listeners.map(({ callback }) => callback),
  );
}

module.exports = {
  adopt,
  closest,
  copyOf,
  create,
  doubtListeners,
  doubtPath,
  find,
  heldWithId,
  list,
  matches,
  noteListener,
  parentOf,
  perhaps,
  relative,
  /** An element that is `item`, or lies in it. @param {Item} item @param {string} name */
  somewhereIn: (item, name) => create(name, inside(item), true).node,
  track,
  unknownContent,
  /** What the page was found to lack may be there now. */
  forgetAbsences() {
    for (const known of answers.values()) for (const [key, node] of known) if (isAbsent(node)) known.delete(key);
  },
  /** @param {Item} item */
  isTracked: (item) => tracked.has(item),
};
