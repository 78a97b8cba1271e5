// `node:diagnostics_channel`. Packages publish here, and find no subscriber but the program's own.

const run = require("../language/run.js");
const { tick } = require("../language/scheduling.js");
const { doubt } = require("../unknown/index.js");

const STAGES = ["start", "end", "asyncStart", "asyncEnd", "error"];
/** @type {Map<unknown, Channel>} */
const channels = new Map();

class Channel {
  /** @type {Function[]} */
  #subscribers = [];

  /** @param {unknown} name */
  constructor(name) {
    this.name = name;
  }

  get hasSubscribers() {
    return this.#subscribers.length > 0;
  }

  /** @param {Function} subscriber */
  subscribe(subscriber) {
    // Node's own modules and code out of sight publish too.
    doubt("model", "a diagnostics channel");
    this.#subscribers = [...this.#subscribers, subscriber];
  }

  /** @param {Function} subscriber */
  unsubscribe(subscriber) {
    const at = this.#subscribers.indexOf(subscriber);
    if (at >= 0) this.#subscribers = this.#subscribers.toSpliced(at, 1);
    return at >= 0;
  }

  /** @param {unknown} message */
  publish(message) {
    for (const subscriber of this.#subscribers) {
      try {
        subscriber(message, this.name);
      } catch (error) {
        tick("diagnostics_channel", () => run.runtime.report(error), subscriber);
      }
    }
  }

  bindStore() {
    doubt("model", "a diagnostics channel");
  }

  unbindStore() {}

  /** @param {unknown} message @param {Function} work @param {unknown} receiver @param {unknown[]} args */
  runStores(message, work, receiver, ...args) {
    this.publish(message);
    return Reflect.apply(work, receiver, args);
  }
}

/** @param {unknown} name */
const channel = (name) =>
  channels.get(name) ?? /** @type {Channel} */ (channels.set(name, new Channel(name)).get(name));

/** With no subscriber, tracing only calls the function. @param {any} given A name, or a channel for each stage. */
function tracingChannel(given) {
  /** @type {Record<string, Channel>} */
  const stages = Object.fromEntries(
    STAGES.map((stage) => [stage, typeof given === "string" ? channel(`tracing:${given}:${stage}`) : given[stage]]),
  );
  /** @param {Function} work @param {unknown} _context @param {unknown} receiver @param {unknown[]} args */
  const trace = (work, _context, receiver, ...args) => Reflect.apply(work, receiver, args);
  /** @param {"subscribe" | "unsubscribe"} method */
  const forEach = (method) => (/** @type {Record<string, Function>} */ handlers) =>
    STAGES.filter((stage) => handlers[stage]).forEach((stage) => stages[stage][method](handlers[stage]));
  return {
    ...stages,
    get hasSubscribers() {
      return STAGES.some((stage) => stages[stage].hasSubscribers);
    },
    subscribe: forEach("subscribe"),
    unsubscribe: forEach("unsubscribe"),
    traceSync: trace,
    tracePromise: trace,
    /** @param {Function} work @param {number} _position @param {[unknown, unknown, ...unknown[]]} rest */
    traceCallback: (work, _position, ...rest) => trace(work, ...rest),
  };
}

module.exports = {
  Channel,
  channel,
  tracingChannel,
  /** @param {unknown} name */
  hasSubscribers: (name) => channels.get(name)?.hasSubscribers ?? false,
  /** @param {unknown} name @param {Function} subscriber */
  subscribe: (name, subscriber) => channel(name).subscribe(subscriber),
  /** @param {unknown} name @param {Function} subscriber */
  unsubscribe: (name, subscriber) => channel(name).unsubscribe(subscriber),
};
