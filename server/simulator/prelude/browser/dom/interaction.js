// What a click, `focus()` and a form's methods set off. From the program's code, all of it is synchronous (B4).

const run = require("../../language/run.js");
const { Event, EventTarget, emit, fire, listenersOf, statusOf } = require("../../common/event-target.js");
const { FocusEvent, PointerEvent, SubmitEvent } = require("../events.js");
const { noteUse } = require("../listeners.js");
const { doubt, toFlag, unknownData } = require("../../unknown/index.js");
const { typeOf } = require("./controls.js");
const tree = require("./tree.js");

/** @typedef {import("./tree.js").Item} Item */

const CONTROL = /^(button|input|select|textarea)$/;

/** The elements whose click, and the forms whose submission, is under way. @type {Set<Item>} */
const clicking = new Set(),
  submitting = new Set();
/** @type {Item | undefined} */
let active;

/** @param {Item} item */
function isDisabled(item) {
  const disables = (/** @type {Item} */ each, /** @type {number} */ index, /** @type {Item[]} */ line) =>
    each.attributes.has("disabled") && (index === 0 || (each.name === "fieldset" && line[index - 1].name !== "legend"));
  return CONTROL.test(item.name) && tree.lineage(item).some(disables);
}

/** @param {Item} item */
function isHidden({ attributes, isForeign }) {
  const style = attributes.get("style");
  const isStyledAway = typeof style === "string" && /display:\s*none|visibility:\s*hidden/.test(style);
  return (
    isStyledAway || ["hidden", "inert"].some((name) => (isForeign ? attributes.get(name) === "" : attributes.has(name)))
  );
}

/** @typedef {(target: object, event: any) => boolean} Send */
/** What follows from the user's click has microtasks between its listeners too. @type {Send} */
const fromTask = (target, event) => fire(target, event, event.type);

/** @param {Item} item @param {Send} send */
function click(item, send = (node, event) => EventTarget.prototype.dispatchEvent.call(node, event)) {
  if (clicking.has(item) || isDisabled(item)) return;
  clicking.add(item);
  send(item.node, new PointerEvent("click", { bubbles: true, cancelable: true, composed: true }));
  clicking.delete(item);
}

/** @param {Item} form @param {Item} [submitter] @param {Send} send */
function submit(form, submitter, send = emit) {
  if (!tree.isConnected(form) || submitting.has(form)) return;
  const isChecked = (/** @type {Item} */ { attributes }) => attributes.has("required") || attributes.has("pattern");
  const isHeard = [globalThis, ...tree.lineage(form).map(({ node }) => node)].some(
    (node) => listenersOf(node, "submit").length > 0,
  );
  if (isHeard && tree.descendants(form).some(isChecked)) doubt("model", "form validation");
  const event = new SubmitEvent("submit", { bubbles: true, cancelable: true, submitter: submitter?.node });
  submitting.add(form);
  if (send(form.node, event)) doubt("listener", "leaving the page");
  submitting.delete(form);
}

/** @param {Item} form @param {Send} send */
function reset(form, send = emit) {
  if (!send(form.node, new Event("reset", { bubbles: true, cancelable: true }))) return;
  for (const { name, node, attributes } of tree.descendants(form)) {
    if (name === "input")
      Object.assign(node, { value: attributes.get("value") ?? "", checked: attributes.has("checked") });
  }
}

/**
 * A box changes before the listeners run, and changes back if they cancel.
 * @param {Item} box
 * @param {any} event
 * @param {() => void} dispatch
 * @param {Send} send
 */
function check(box, event, dispatch, send) {
  const { node } = box;
  const isRadio = typeOf(box) === "radio";
  const isRival = (/** @type {Item} */ item) =>
    item !== box && typeOf(item) === "radio" && item.node.name === node.name;
  const rivals =
    isRadio && node.name ? tree.descendants(tree.rootOf(box)).filter((item) => isRival(item) && item.node.checked) : [];
  const was = isRadio ? toFlag(node.checked) : node.checked;
  node.checked = isRadio || (run.isUnknown(was) ? unknownData(was) : !was);
  for (const rival of rivals) rival.node.checked = false;
  dispatch();
  if (event.defaultPrevented) {
    node.checked = was;
    for (const rival of rivals) rival.node.checked = true;
  } else if (tree.isConnected(box) && node.checked !== was) {
    send(node, new Event("input", { bubbles: true, composed: true }));
    send(node, new Event("change", { bubbles: true }));
  }
}

/**
 * Dispatches a click, and does what it does by default.
 * @param {Item} target
 * @param {any} event
 * @param {() => void} dispatch
 */
function activate(target, event, dispatch) {
  const line = tree.lineage(target);
  const send = statusOf(event).isFromTask ? fromTask : emit;
  const item = (event.bubbles ? line : [target]).find(({ name }) => /^(a|button|input|label|summary)$/.test(name));
  if (item?.name === "input" && /^(checkbox|radio)$/.test(typeOf(item))) return check(item, event, dispatch, send);
  dispatch();
  if (event.defaultPrevented) return;
  if (target.isForeign) require("./page-elements.js").doubtListeners(["submit", "reset", "input", "change"]);
  if (!item || isDisabled(item)) return;
  const form = line.find(({ name }) => name === "form");
  if (item.name === "a") noteUse("location");
  else if (item.name === "summary" && item.parent) item.parent.node.toggleAttribute("open");
  else if (item.name === "label") {
    const id = item.attributes.get("for");
    const isControl = (/** @type {Item} */ each) =>
      CONTROL.test(each.name) && (!id || each.attributes.get("id") === id);
    const control = tree.descendants(id ? tree.rootOf(item) : item).find(isControl);
    if (control) click(control, send === emit ? undefined : send);
  } else if (form && typeOf(item) === "submit") submit(form, item, send);
  else if (form && typeOf(item) === "reset") reset(form, send);
}

/** @param {Item} item @param {string} type @param {string} bubblingType @param {Item} [other] */
function announce(item, type, bubblingType, other) {
  emit(item.node, new FocusEvent(type, { composed: true, relatedTarget: other?.node }));
  emit(item.node, new FocusEvent(bubblingType, { composed: true, bubbles: true, relatedTarget: other?.node }));
}

const focused = () => (active && tree.isConnected(active) ? active : undefined);

/** @param {Item} item @param {Item} [next] */
function blur(item, next) {
  if (focused() !== item) return;
  active = undefined;
  announce(item, "blur", "focusout", next);
}

/** @param {Item} item */
function focus(item) {
  const takesFocus =
    item.isForeign || CONTROL.test(item.name) || ["tabindex", "href"].some((name) => item.attributes.has(name));
  const previous = focused();
  if (previous === item || !takesFocus || isDisabled(item) || !tree.isConnected(item)) return;
  if (tree.lineage(item).some(isHidden)) return;
  if (previous) blur(previous, item);
  active = item;
  announce(item, "focus", "focusin", previous);
}

/** @param {Item | null | undefined} item @param {Item[]} roots @returns {boolean} */
const isWithin = (item, roots) => !!item && (roots.includes(item) || isWithin(item.parent ?? item.host, roots));

// Chromium blurs a focused element before it is removed, so its ancestors hear of it too.
tree.farewells.push((leaving) => {
  if (active && isWithin(active, leaving)) blur(active);
});

module.exports = { activate, blur, click, focus, focused, reset, submit };
