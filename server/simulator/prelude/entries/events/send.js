// Fires one event as the user's input does: from a task, with microtasks after each listener (B3).

const { Event, fire } = require("../../common/event-target.js");
const classes = require("../../browser/events.js");
const { unknown } = require("../../unknown/index.js");
const { KINDS } = require("./kinds.js");

/** Private names that frameworks put on events, and those that the language probes for. */
const NO_DETAIL = /^(_|(then|toJSON|nodeType|nativeEvent)$)/;
/** These lead back into the page. */
const NODES = /^(relatedTarget|submitter|view|fromElement|toElement)$/;

/** An event whose details, such as its key and its place, are unknown. @param {string} type */
function createEvent(type) {
  const { kind, bubbles, cancelable } = KINDS.get(type) ?? { kind: "Event", bubbles: false, cancelable: false };
  const { prototype } = Reflect.get(classes, kind) ?? Event;
  /** @type {Map<string, unknown>} */
  const details = new Map();
  const withDetails = new Proxy(Object.create(prototype), {
    get(target, key, receiver) {
      if (key in target || typeof key === "symbol" || NO_DETAIL.test(key)) return Reflect.get(target, key, receiver);
      if (!details.has(key)) details.set(key, unknown(`event.${key}`, { isData: !NODES.test(key) }));
      return details.get(key);
    },
  });
  const composed = kind !== "SubmitEvent" && !/^(change|reset|\w+(enter|leave))$/.test(type);
  const event = Object.setPrototypeOf(new Event(type, { bubbles, cancelable, composed }), withDetails);
  // Any other button gives `auxclick`.
  return type === "click" ? Object.assign(event, { button: 0 }) : event;
}

/**
 * Call it with none of the program's code on the stack. Returns whether no listener cancelled it.
 * @param {object} element
 * @param {string} type
 */
const sendEvent = (element, type) => fire(element, createEvent(type), type);

module.exports = { createEvent, sendEvent };
