// One sentence for each step: what happened, and why.

/** Sets off code in a caption. The user's text is stripped of it, so cannot end a span. */
const CODE_MARK = "\0";

/** @param {string} text */
function code(text) {
  const flat = text.replaceAll(CODE_MARK, "").replace(/\s+/g, " ");
  return CODE_MARK + (flat.length > 60 ? `${flat.slice(0, 59)}…` : flat) + CODE_MARK;
}

/** @param {string} text */
function sentence(text) {
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}

/** A card or a frame as a noun phrase. @param {Pick<Card, "label"> & Partial<Card>} card @returns {string} */
function mention({ label, callback, purpose, function: site }) {
  if (purpose) return `a ${callback?.api.startsWith("Promise.") ? code(label) : `“${label}”`} job`;
  if (callback?.api === "await" && site !== null) {
    return `the rest of ${mention({ label: label.replace("rest of ", ""), function: site })}`;
  }
  if (callback && site === null) {
    return `the ${code(apiName(callback))} ${callback.queue === "task" ? "task" : "callback"}`;
  }
  return site === 0 ? "the script" : code(label);
}

/** @param {Card[]} cards @param {string} verb In the plural. */
function allOf(cards, verb) {
  if (cards.length === 1) return `${mention(cards[0])} ${verb}s`;
  const [first, second] = cards.slice(0, 2).map(mention);
  return `${first} and ${cards.length === 2 ? second : counted(cards.length - 1, "other")} ${verb}`;
}

/** @param {Card[]} cards */
function whyQueued(cards) {
  if (cards.every((card) => card.callback?.api === "adopt")) return "a promise is resolved with a promise or thenable";
  return cards.some((card) => card.callback?.api === "MutationObserver") ? "the DOM changes" : "a promise settles";
}

const captions = {
  ready: "Nothing has run yet: press Play, or step with the arrow keys.",
  rejection: "The microtasks are done and a rejection has no handler, so the browser queues a task to report it.",

  /** @param {Card} card @param {Job} job */
  start(card, job) {
    if (card.job === 0) return "The script starts, and nothing else can run until it has left the call stack.";
    const what =
      job.passesThrough && !card.purpose && card.callback
        ? `${code(apiName(card.callback))} has no handler for this outcome, and only passes it on`
        : (card.purpose ?? mention(card));
    const inPhase = job.phase ? `in the ${job.phase} phase ` : "";
    return sentence(
      {
        microtask: `the stack is empty, so the loop takes the oldest microtask: ${what}`,
        nextTick: `the stack is empty, so Node takes the oldest tick: ${what}`,
        task: `no microtask is left, so ${inPhase}the loop takes the next task: ${what}`,
        render: `before it paints, the browser runs the next callback of this frame: ${what}`,
        sync: `the runtime calls ${what} directly`,
      }[job.queue],
    );
  },

  /** @param {Card} card */
  listener(card) {
    const event = /^(.+) event$/.exec(card.callback?.api ?? "")?.[1];
    return `The host calls ${mention(card)} by itself, as a listener for ${event ? code(event) : "this turn's event"}.`;
  },

  /** @param {number} time */
  frame: (time) => `At ${milliseconds(time)}, between two tasks, the browser begins to draw a frame.`,

  /** @param {string} label @param {number} count How many frames arrive at once. */
  call: (label, count) =>
    count === 1
      ? `${code(label)} is called directly, so it runs at once, on top of the stack.`
      : `${count} nested calls lead to ${code(label)}, each on top of its caller.`,

  /** @param {Output} output @param {Queue} queue */
  print({ kind, text, file }, queue) {
    if (kind === "rejection") return `The microtasks are done and nothing has handled a rejection: ${code(text)}.`;
    if (kind === "error") return `Nothing catches the error, so the stack unwinds: ${code(text)}.`;
    const during = {
      sync: "the script's own run",
      microtask: "this microtask",
      nextTick: "this tick",
      task: "this task",
      render: "this frame callback",
    }[queue];
    return `${file ? code(file) : "The console"} prints ${text ? code(text) : "an empty line"}, as part of ${during}.`;
  },

  /** @param {Card} card @param {Callback} callback @param {Place} place @param {boolean} isKnown */
  register(card, callback, place, isKnown) {
    const api = code(apiName(callback));
    const it = card.function !== null ? mention(card) : place === "pending" ? "its work" : "a callback";
    if (callback.api === "await") {
      const paused = mention(card).replace("the rest of ", "");
      const rest =
        place === "microtask"
          ? "as the value is ready, the rest of it joins the microtask queue"
          : `the rest of it ${isKnown ? "waits for the promise to settle" : "is a microtask once the value is ready"}`;
      return sentence(`${api} takes ${paused} off the stack, and ${rest}`);
    }
    if (place === "waiting") {
      return sentence(
        isKnown
          ? `the promise has not settled, so ${api} leaves ${it} waiting, in no queue yet`
          : `${api} registers ${it}, which is a microtask from the moment that its promise is settled`,
      );
    }
    if (place === "microtask" && callback.api.startsWith(".")) {
      return sentence(`the promise has already settled, so ${api} puts ${it} straight in the microtask queue`);
    }
    if (place === "microtask") return `${api} puts ${it} at the back of the microtask queue.`;
    if (place === "nextTick") return `${api} puts ${it} in Node's tick queue, which is served before any task.`;
    if (place === "render") return `${api} keeps ${it} for the next frame.`;
    if (callback.delay === null) return `${api} leaves ${it} with the host, and the code goes on without waiting.`;
    return `${api} hands ${it} to the host, with a timer of ${milliseconds(callback.delay)}.`;
  },

  /** @param {Card} card @param {number} count */
  combine: (card, count) =>
    `${code(card.label)} subscribes to ${counted(count, "promise")}, and each costs a microtask once it has settled.`,

  /** @param {Card} card @param {number} due */
  repeat: (card, due) => `The interval goes on, so the host sets ${mention(card)} again, for ${milliseconds(due)}.`,

  /** @param {Card} card */
  dueAtOnce: (card) =>
    sentence(`${mention(card)} is due at once, so it moves to the task queue, where it must wait for its turn`),

  /** @param {Card[]} cards @param {number} time @param {boolean} wasIdle */
  due(cards, time, wasIdle) {
    const moves = `${allOf(cards, "move")} to the task queue`;
    if (cards.every((card) => card.callback?.delay === null)) return `The host is ready, so ${moves}.`;
    return wasIdle
      ? `With nothing to run, the loop sleeps until a timer is due at ${milliseconds(time)}, and ${moves}.`
      : `The clock has reached ${milliseconds(time)}, so a timer is due and ${moves}.`;
  },

  /** @param {Card[]} cards */
  enqueue: (cards) => sentence(`${whyQueued(cards)}, so ${allOf(cards, "join")} the microtask queue`),

  /** @param {Card} card @param {string | undefined} by */
  cancel: (card, by) => sentence(`${by ? code(by) : "the host"} cancels ${mention(card)}, so it will not run`),

  /** @param {Card} card @param {Card[]} queued @param {Queue | undefined} next @param {boolean} hasTasks */
  finish(card, queued, next, hasTasks) {
    const ends = `${card.purpose ? "the job" : mention(card)} ends`;
    if (queued.length > 0) {
      return sentence(`${ends} and ${whyQueued(queued)}, so ${allOf(queued, "join")} the microtask queue`);
    }
    if (next === "nextTick") return sentence(`${ends}, and Node turns to the tick queue before anything else`);
    if (next !== "microtask") return sentence(`${ends}, leaving both the stack and the microtask queue empty`);
    return sentence(
      hasTasks
        ? `${ends}, but the task queue must wait until the microtask queue is empty`
        : `${ends} and leaves the stack empty, so the next microtask can run`,
    );
  },

  /** @param {number} times @param {number} length */
  fold: (times, length) =>
    `The same ${length === 1 ? "step repeats" : `${length} steps repeat`} ${counted(times, "more time")}.`,

  /** @param {number} jobs @param {number} lines */
  skip(jobs, lines) {
    const parts = [jobs > 0 && `runs ${counted(jobs, "more job")}`, lines > 0 && `prints ${counted(lines, "line")}`];
    const rest = parts.filter(Boolean).join(" and ");
    return `The rest is too long to show step by step${rest && `: it ${rest}`}.`;
  },

  /** @param {number} jobs @param {Card[]} starved */
  storm(jobs, starved) {
    const victims = starved.length > 0 ? `${allOf(starved, "still wait")}` : "no task could run";
    return `The cycle turns for ${counted(jobs, "more job")} without emptying its queue, so ${victims}.`;
  },

  /** @param {string} ending @param {Card[]} left */
  end(ending, left) {
    const plain = ending.replaceAll(CODE_MARK, "");
    return left.length === 0 ? plain : `${plain.replace(/\.$/, "")}, though ${allOf(left, "still wait")}.`;
  },
};
