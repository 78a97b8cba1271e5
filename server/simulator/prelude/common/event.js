// Event and its simplest kinds.

const host = require("../host.js");
const { toFlag } = require("../unknown/index.js");

/**
 * What a dispatch may change and the program may only read.
 * @typedef {object} Status
 * @property {string} type
 * @property {boolean} bubbles
 * @property {boolean} cancelable
 * @property {boolean} composed
 * @property {number} timeStamp
 * @property {any} target
 * @property {any} currentTarget
 * @property {object[]} path Empty unless the event is being dispatched.
 * @property {number} eventPhase
 * @property {boolean} isTrusted
 * @property {boolean} defaultPrevented
 * @property {boolean} cancelBubble
 * @property {boolean} isHalted
 * @property {boolean} isPassive
 * @property {boolean} [isFromTask] None of the program's code lies under its listeners on the stack.
 */

/** @type {WeakMap<object, Status>} */
const statuses = new WeakMap();
const statusOf = /** @type {(event: unknown) => Status} */ (statuses.get.bind(statuses));

class Event {
  /** @param {unknown} type @param {any} [init] */
  constructor(type, init) {
    if (arguments.length === 0) throw new TypeError('The "type" argument must be specified');
    statuses.set(this, {
      type: `${type}`,
      bubbles: toFlag(init?.bubbles),
      cancelable: toFlag(init?.cancelable),
      composed: !!init?.composed,
      timeStamp: host.peekClock(),
      target: null,
      currentTarget: null,
      path: [],
      eventPhase: 0,
      isTrusted: false,
      defaultPrevented: false,
      cancelBubble: false,
      isHalted: false,
      isPassive: false,
    });
  }

  get srcElement() {
    return statusOf(this).target;
  }

  get cancelBubble() {
    return statusOf(this).cancelBubble;
  }

  set cancelBubble(value) {
    if (value) this.stopPropagation();
  }

  get returnValue() {
    return !statusOf(this).defaultPrevented;
  }

  set returnValue(value) {
    if (!value) this.preventDefault();
  }

  composedPath() {
    return [...statusOf(this).path];
  }

  stopPropagation() {
    statusOf(this).cancelBubble = true;
  }

  stopImmediatePropagation() {
    Object.assign(statusOf(this), { cancelBubble: true, isHalted: true });
  }

  preventDefault() {
    const status = statusOf(this);
    if (status.cancelable && !status.isPassive) status.defaultPrevented = true;
  }

  /** @param {unknown} type */
  initEvent(type, bubbles = false, cancelable = false) {
    Object.assign(statusOf(this), { type: `${type}`, bubbles, cancelable });
  }

  get [Symbol.toStringTag]() {
    return this.constructor.name;
  }
}

const PHASES = { NONE: 0, CAPTURING_PHASE: 1, AT_TARGET: 2, BUBBLING_PHASE: 3 };
Object.assign(Event, PHASES);
Object.assign(Event.prototype, PHASES);

for (const key of /** @type {const} */ ([
  "type",
  "bubbles",
  "cancelable",
  "composed",
  "timeStamp",
  "target",
  "currentTarget",
  "eventPhase",
  "isTrusted",
  "defaultPrevented",
])) {
  Object.defineProperty(Event.prototype, key, {
    get() {
      return statusOf(this)?.[key];
    },
    configurable: true,
  });
}

/**
 * Makes a kind of event that only adds fields.
 * @param {string} name
 * @param {Record<string, unknown>} defaults
 * @param {typeof Event} [Base]
 * @returns {typeof Event}
 */
function eventClass(name, defaults, Base = Event) {
  return {
    [name]: class extends Base {
      /** @param {unknown} type @param {any} [init] */
      constructor(type, init) {
        super(type, init);
        for (const key in defaults) Reflect.set(this, key, init?.[key] === undefined ? defaults[key] : init[key]);
      }
    },
  }[name];
}

const CustomEvent = eventClass("CustomEvent", { detail: null });
const MessageEvent = eventClass("MessageEvent", { data: null, origin: "", lastEventId: "", source: null, ports: [] });

module.exports = { CustomEvent, Event, MessageEvent, eventClass, statusOf };
