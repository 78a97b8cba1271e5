// One sentence for each step: what happened, and why.

/** Sets off code in a caption. The user's text is stripped of it, so cannot end a span. */
const CODE_MARK = "\0";

/** @param {string} text */
function code(text) {
  const flat = text.replaceAll(CODE_MARK, "").replace(/\s+/g, " ");
  return CODE_MARK + (flat.length > 60 ? `${flat.slice(0, 59)}…` : flat) + CODE_MARK;
}

/** Whether `console.table` drew it. @param {string} text */
function isTable(text) {
  return /^ *┌─.*┐\n/.test(text);
}

/** A log as a noun phrase. @param {string} text */
function mentionLog(text) {
  return isTable(text) ? "a table" : text.trim() === "" ? "an empty line" : code(text);
}

/** Turns the code spans of the simulator's own wording into ours. @param {string} text */
function fromBackticks(text) {
  return text.replaceAll(CODE_MARK, "").replace(/(`+)(.+?)\1(?!`)/g, (_whole, _fence, inside) => code(inside.trim()));
}

/** @param {string} text */
function sentence(text) {
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}

/** A card or a frame as a noun phrase. @param {Pick<Card, "label"> & Partial<Card>} card @returns {string} */
function mention({ label, callback, purpose, follower, function: site }) {
  if (follower) return `the ${callback?.api === "adopt" ? "first" : "second"} extra job`;
  if (purpose) return `a ${callback?.api.startsWith("Promise.") ? code(label) : `“${label}”`} job`;
  if (callback?.api === "await" && site !== null) {
    return `the rest of ${mention({ label: label.replace("rest of ", ""), function: site })}`;
  }
  if (callback && site === null) {
    return `the ${code(apiName(callback))} ${callback.queue === "task" ? "task" : "callback"}`;
  }
  return site === 0 ? "the script" : code(label);
}

/** @param {PageData} data @param {number} site */
function mentionFunction(data, site) {
  return mention({ label: functionLabel(data, site), function: site });
}

/** A card whose turn is decided. @param {Card} card */
function mentionQueued(card) {
  return card.isSkipped ? `a job that skips ${mention(card)}` : mention(card);
}

/** @param {Card[]} cards @param {string} verb In the plural. */
function allOf(cards, verb) {
  if (cards.length === 1) return `${mentionQueued(cards[0])} ${verb}s`;
  const [first, second] = cards.slice(0, 2).map(mentionQueued);
  return `${first} and ${cards.length === 2 ? second : counted(cards.length - 1, "other")} ${verb}`;
}

/** @param {Card[]} cards */
function whyQueued(cards) {
  if (cards.every((card) => card.callback?.api === "adopt")) return "a promise is resolved with a promise or thenable";
  if (cards.some((card) => card.callback?.api === "MutationObserver")) return "the DOM changes";
  if (cards.every((card) => card.rejection)) return `a promise is rejected${withError(cards[0].rejection?.text)}`;
  return cards.length === 1 && cards[0].callback?.api === "relay"
    ? "the inner promise has settled"
    : "a promise settles";
}

/** @param {string | undefined} error */
function withError(error) {
  return error ? ` with ${code(error)}` : "";
}

/** What a job does when its turn comes, as a clause or a noun phrase. @param {Card} card */
function workOf(card) {
  const { callback, rejection, relay, follower = "a promise that was resolved with another" } = card;
  if (card.isSkipped && callback) {
    const [outcome, result] = rejection ? ["rejected", "rejection"] : ["fulfilled", "value"];
    const why = `the promise was ${outcome} and ${code(apiName(callback))} has no handler for that`;
    return `${why}, so ${mention(card)} is skipped and the ${result} is passed on`;
  }
  if (relay)
    return `in the first of two extra jobs, ${follower} subscribes to the inner one, by calling its ${code("then")}`;
  if (card.follower) return `in the second extra job, ${follower} gets the inner one's result, and only now settles`;
  if (card.purpose || !rejection) return card.purpose ?? mention(card);
  const error = rejection.text ? code(rejection.text) : "the rejection";
  if (callback?.api === "await") return `${mention(card)}, where ${code("await")} throws ${error}`;
  return callback?.api === ".finally" ? mention(card) : `${mention(card)}, which is given ${error}`;
}

const captions = {
  ready: "Nothing has run yet: press Play, or step with the arrow keys.",
  rejection: "The microtasks are done and a rejection has no handler, so the browser queues a task to report it.",

  /** @param {string | null} entry */
  first: (entry) =>
    entry === null
      ? "The script starts, and nothing else can run until it has left the call stack."
      : `The run starts at ${code(entry)}. The file's top level has run before it, and is not shown.`,

  /** @param {string | null} entry */
  again: (entry) => `${entry === null ? "The entry" : code(entry)} is started a second time.`,

  /** @param {Card} card @param {Job} job @param {{ hasTicks: boolean, hasMicrotasks: boolean }} waiting */
  start(card, job, { hasTicks, hasMicrotasks }) {
    const what = workOf(card);
    const inPhase = job.phase ? `in the ${job.phase} phase ` : "";
    const free = hasTicks ? "ticks wait while Node is emptying the microtask queue" : "the stack is empty";
    return sentence(
      {
        microtask: `${free}, so the loop takes the oldest microtask: ${what}`,
        nextTick: `the stack is empty, so Node takes the oldest tick: ${what}`,
        task: `${hasMicrotasks ? "" : "no microtask is left, so "}${inPhase}the loop takes the next task: ${what}`,
        render: `before it paints, the browser runs the next callback of this frame: ${what}`,
        sync: `the runtime calls ${what} directly`,
      }[job.queue],
    );
  },

  /** @param {string} thrower @param {string} error */
  thrown: (thrower, error) => sentence(`${thrower} throws${error && ` ${code(error)}`} at this line`),

  /** @param {string} error */
  caught: (error) => `A ${code("catch")} block takes ${error ? code(error) : "what was thrown"}, and the code goes on.`,

  /** @param {string} name @param {boolean} isAsync @param {string} error @param {Card[]} queued */
  reject(name, isAsync, error, queued) {
    const leaves = isAsync
      ? `${name} is async, so the error goes no further: its promise is rejected${withError(error)}`
      : `the error leaves ${name} and goes no further: a promise is rejected${withError(error)}`;
    return sentence(queued.length > 0 ? `${leaves}, and ${allOf(queued, "join")} the microtask queue` : leaves);
  },

  /** @param {string} name @param {string} follower */
  returned: (name, follower) =>
    `${name} returns a promise, so ${follower} must follow that inner one. ` +
    "That takes two extra jobs, and the first joins the microtask queue.",

  /** @param {Remark["kind"]} kind @param {number} time */
  wait(kind, time) {
    const [now, holds] = [milliseconds(time), "It stays on the stack, so nothing else can run."];
    if (kind === "clock") return `The code keeps reading the clock, which moves on to ${now}. ${holds}`;
    if (kind === "block") return `The code blocks until ${now}. ${holds}`;
    return `The code works for long, and ${now} is only a guess at the time. ${holds}`;
  },

  /** @param {Card[]} cards */
  overdue: (cards) => `Meanwhile a timer is due, so ${allOf(cards, "move")} to the task queue, to wait for the stack.`,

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

  /** @param {Output} output @param {Queue} queue @param {string | null} entry */
  print({ kind, text, file }, queue, entry) {
    if (kind === "rejection") return `The microtasks are done and nothing has handled a rejection: ${code(text)}.`;
    if (kind === "error") return `Nothing catches the error, so the stack unwinds: ${code(text)}.`;
    const during = {
      sync: entry === null ? "the script's own run" : code(entry),
      microtask: "this microtask",
      nextTick: "this tick",
      task: "this task",
      render: "this frame callback",
    }[queue];
    return `${file ? code(file) : "The console"} prints ${mentionLog(text)}, as part of ${during}.`;
  },

  /** @param {Output} output */
  reported: ({ text }) => `Nothing has caught an earlier error, so it is reported now: ${code(text)}.`,

  /** @param {Card} card @param {Callback} callback @param {Place} place @param {boolean} isKnown */
  register(card, callback, place, isKnown) {
    const api = code(apiName(callback));
    const it = card.function !== null ? mention(card) : place === "pending" ? "its work" : "a callback";
    if (callback.api === "await") {
      const paused = mention(card).replace("the rest of ", "");
      const rest =
        place === "microtask"
          ? `as ${card.rejection ? "the promise is already rejected" : "the value is ready"}, the rest of it joins the microtask queue`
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
      const outcome = card.rejection ? "is already rejected" : "has already settled";
      const job = card.isSkipped ? mentionQueued(card) : it;
      return sentence(`the promise ${outcome}, so ${api} puts ${job} straight in the microtask queue`);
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

  /** @param {Card[]} timers @param {number} time @param {boolean} hasSlept */
  due(timers, time, hasSlept) {
    const moves = `${allOf(timers, "move")} to the task queue`;
    return hasSlept
      ? `With nothing to run, the loop has slept until ${milliseconds(time)}. Now a timer is due, and ${moves}.`
      : `The clock has reached ${milliseconds(time)}, so a timer is due and ${moves}.`;
  },

  /** @param {Card} card */
  arrived: (card) => `The host is ready, so ${mention(card)} moves to the task queue.`,

  /** @param {Card[]} cards */
  enqueue: (cards) => sentence(`${whyQueued(cards)}, so ${allOf(cards, "join")} the microtask queue`),

  /** @param {Card} card @param {string | undefined} by */
  cancel: (card, by) => sentence(`${by ? code(by) : "the host"} cancels ${mention(card)}, so it will not run`),

  /** @param {Card} card @param {Card[]} queued @param {Queue | undefined} next @param {{ hasTasks: boolean, hasMicrotasks: boolean }} waiting */
  finish(card, queued, next, { hasTasks, hasMicrotasks }) {
    const ends = `${card.purpose || card.isSkipped ? "the job" : mention(card)} ends`;
    if (queued.length > 0) {
      return sentence(`${ends} and ${whyQueued(queued)}, so ${allOf(queued, "join")} the microtask queue`);
    }
    if (next === "nextTick") return sentence(`${ends}, and Node turns to the tick queue before anything else`);
    if (card.relay?.follower) {
      return sentence(`${ends}, and the second extra job waits until the inner promise has settled`);
    }
    if (next !== "microtask" && hasMicrotasks) return sentence(ends);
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

  /** @param {string} ending @param {Card[]} left @param {boolean} hasPrinted */
  end(ending, left, hasPrinted) {
    const plain = ending.replaceAll(CODE_MARK, "");
    const whole = left.length === 0 ? plain : `${plain.replace(/\.$/, "")}, though ${allOf(left, "still wait")}.`;
    return hasPrinted ? whole : `${whole} Nothing was printed.`;
  },
};
