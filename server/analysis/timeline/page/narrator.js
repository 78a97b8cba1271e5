// Turns one order of the trace into the steps that a reader sees.

/** Node rounds a zero delay up to this, so such a timer counts as due at once. */
const SHORTEST_DELAY = 1000;

/** @param {PageData} data @param {Order} order @returns {Timeline} */
function narrate(data, order) {
  const stage = new Stage(data);
  const outputs = outputsOf(order);
  const episodes = episodesOf(data, order, outputs);
  stage.show("ready", captions.ready, null);
  episodes.forEach((episode, index) => new Narrator(data, order, stage, episode).tell(episodes[index + 1]));
  closeTimeline(data, order, stage, outputs, episodes.at(-1));
  return { steps: stage.steps, stays: stage.stays, outputs };
}

/** Tells one job. */
class Narrator {
  /** The index of the next happening. */
  #at = 0;

  /** @param {PageData} data @param {Order} order @param {Stage} stage @param {Episode} episode */
  constructor(data, order, stage, episode) {
    this.data = data;
    this.order = order;
    this.stage = stage;
    this.episode = episode;
  }

  /** @param {Episode | undefined} next */
  tell(next) {
    const { happenings } = this.episode;
    this.#release();
    this.#start();
    while (this.#at < happenings.length) {
      const happening = happenings[this.#at++];
      if (happening.kind === "call") this.stage.follow(happening.call);
      else if (happening.kind === "print") this.#print(happening.output);
      else if (happening.kind === "cancel") this.#cancel(happening.card, happening.site);
      else if (happening.kind === "register") this.#register(happening.card);
      else this.#enqueue(happening.card);
    }
    // The last job of a run that was cut short never ends.
    if (next || (this.order.end === "idle" && detailEnd(this.order) === Infinity)) this.#finish([], next?.job.queue);
  }

  /** Moves what has fallen due from the host to the task queue. */
  #release() {
    const {
      stage,
      episode: { id, job, card, isDirect },
    } = this;
    const isLater = job.time > (stage.time ?? 0);
    const wasIdle = job.queue === "task" && isLater && !stage.hasCardIn("task");
    const due = isLater ? stage.cardsIn("pending").filter(({ callback }) => isTimerDue(callback, job.time)) : [];
    const needsQueue = job.queue === "task" && !isDirect && !isFrame(card);
    if (needsQueue && stage.placeOf(card) !== "task" && !due.includes(card)) due.push(card);
    Object.assign(stage, { job: id, time: job.time });
    if (due.length === 0) return;
    for (const each of due) stage.move(each, "task");
    stage.queue = "task";
    stage.show("due", captions.due(due, job.time, wasIdle), null);
  }

  #start() {
    const {
      stage,
      episode: { job, card, isDirect },
    } = this;
    stage.move(card, null);
    stage.queue = isFrame(card) ? "render" : job.queue;
    // Ticks and microtasks belong to the phase of the callback that they follow.
    if (job.queue !== "microtask" && job.queue !== "nextTick") stage.phase = card.job === 0 ? "script" : job.phase;
    if (isFrame(card)) return stage.show("start", captions.frame(job.time), null);
    const site = job.passesThrough ? null : card.function;
    const line = site === null || card.callback?.api === "await" ? card.line : lineOf(this.data, site);
    stage.running = card;
    stage.frames = site === null ? [] : [{ function: site, line, isShown: true }];
    stage.show("start", isDirect ? captions.listener(card) : captions.start(card, job), line);
  }

  /** @param {Card[]} queued @param {Queue} [next] */
  #finish(queued, next) {
    const {
      stage,
      episode: { card, job },
    } = this;
    if (!stage.running) return;
    stage.clearStack();
    const ended = job.passesThrough ? { ...card, purpose: "it passes an outcome on" } : card;
    stage.show("finish", captions.finish(ended, queued, next, stage.hasCardIn("task")), null);
  }

  /** @param {Output} output */
  #print(output) {
    const { stage } = this;
    if (output.kind === "rejection") this.#finish([]);
    else stage.showCalls();
    const top = stage.frames.at(-1);
    if (top && output.line !== null) top.line = output.line;
    stage.printed++;
    stage.show("print", captions.print(output, stage.queue), output.line ?? top?.line ?? null);
    if (output.kind === "error") stage.frames.length = Math.min(stage.frames.length, 1);
  }

  /** @param {Card} card @param {number} site */
  #cancel(card, site) {
    const { stage, data } = this;
    if (!stage.placeOf(card)) return;
    stage.showCalls();
    stage.move(card, null);
    stage.show("cancel", captions.cancel(card, site === 0 ? undefined : data.sites[site]?.name), lineOf(data, site));
  }

  /** @param {Card} card */
  #register(card) {
    const { stage } = this;
    const { callback } = card;
    if (!callback || isFrame(card)) return;
    if (callback.api.startsWith("Promise.")) return this.#combine(card);
    if (card.purpose) return stage.move(card, "waiting");
    if (callback.api === "unhandledrejection") return this.#reportRejection(card);
    const own = this.episode.card.callback;
    const isRepeat = callback.api === "setInterval" && own?.api === callback.api && own.site === callback.site;
    if (isRepeat) stage.clearStack();
    stage.showCalls();
    const place = this.#firstPlace(card, callback);
    stage.move(card, place);
    if (callback.api === "await" && stage.frames.pop() && stage.frames.length === 0) stage.clearStack();
    // The trace only learns that a promise job was queued when that job runs.
    const isKnown = card.job !== null || (callback.fate === "waiting" && this.order.end === "idle");
    if (place === "waiting" && !isKnown) card.detail += " · may be queued";
    const caption = isRepeat
      ? captions.repeat(card, callback.due ?? 0)
      : captions.register(card, callback, place, isKnown);
    stage.show("register", caption, card.line);
    if (place !== "pending" || !isDueAtOnce(callback, this.episode.job.time)) return;
    stage.move(card, "task");
    stage.show("queued", captions.dueAtOnce(card), card.line);
  }

  /** The browser queues this by itself, once the job that the trace puts it in is over. @param {Card} card */
  #reportRejection(card) {
    this.#finish([]);
    this.stage.move(card, "task");
    this.stage.show("queued", captions.rejection, null);
  }

  /** @param {Card} card @param {Callback} callback @returns {Place} */
  #firstPlace(card, { api, queue }) {
    if (queue === "nextTick" || queue === "render") return queue;
    if (queue !== "microtask") return "pending";
    if (this.#takeEnqueue(card) || isQueuedAtOnce(api)) return "microtask";
    return card.job === null && this.#isPlainlySettled(api) ? "microtask" : "waiting";
  }

  /**
   * For a job that is never seen to run: `await null` and `Promise.resolve().then` speak for themselves.
   * @param {string} api
   */
  #isPlainlySettled(api) {
    const before = this.episode.happenings[this.#at - (api === "await" ? 2 : 3)];
    const excerpt = before?.kind === "call" ? this.data.sites[before.call.site].excerpt : "";
    return /^(await (null|undefined|\d+|Promise\.resolve\(\))|resolve\((\d*|"[^"]*"|'[^']*')\))$/.test(excerpt);
  }

  /** Consumes the next happening if it queues `card`. @param {Card} card */
  #takeEnqueue(card) {
    const next = this.episode.happenings[this.#at];
    const isNext = next?.kind === "enqueue" && next.card === card;
    if (isNext) this.#at++;
    return isNext;
  }

  /** One step for all that `Promise.all` or its kin subscribes to. @param {Card} first */
  #combine(first) {
    const {
      stage,
      episode: { happenings },
    } = this;
    stage.showCalls();
    let count = 0;
    for (let card = first; ; this.#at++) {
      count++;
      stage.move(card, this.#takeEnqueue(card) ? "microtask" : "waiting");
      const next = happenings[this.#at];
      if (next?.kind !== "register" || next.card.label !== first.label) break;
      card = next.card;
    }
    stage.show("combine", captions.combine(first, count), first.line);
  }

  /** @param {Card} first */
  #enqueue(first) {
    const {
      stage,
      episode: { happenings },
    } = this;
    const before = happenings[this.#at - 2];
    const cards = [first];
    for (let next; (next = happenings[this.#at])?.kind === "enqueue"; this.#at++) cards.push(next.card);
    if (cards.every((card) => stage.placeOf(card) === "microtask")) return;
    // The trace has no returns. A call just before is the likely cause; failing that, a function has returned.
    const followsCall = before?.kind === "call" && this.data.sites[before.call.site].kind === "call";
    const after = happenings[this.#at];
    if (followsCall) stage.showCalls();
    else if (after?.kind === "call") stage.frames.length = Math.min(stage.frames.length, after.call.depth);
    for (const card of cards) stage.move(card, "microtask");
    if (!followsCall && !after && stage.running) return this.#finish(cards);
    stage.show("enqueue", captions.enqueue(cards), followsCall ? lineOf(this.data, before.call.site) : null);
  }
}

/** @param {Callback | null} callback @param {number} time */
function isTimerDue(callback, time) {
  return callback !== null && callback.delay !== null && (callback.due ?? Infinity) <= time;
}

/** I/O, events and idle callbacks stay with the host until they run. @param {Callback} callback @param {number} now */
function isDueAtOnce({ api, delay, due }, now) {
  if (delay !== null) return delay <= SHORTEST_DELAY;
  if (/Idle|Observer|EventListener/.test(api) || isPageEvent(api)) return false;
  return /setImmediate|postMessage/.test(api) || (due !== null && due <= now);
}
