// Turns one order of the trace into the steps that a reader sees.

/** @param {PageData} data @param {Order} order @returns {Timeline} */
function narrate(data, order) {
  const stage = new Stage(data);
  const outputs = outputsOf(order);
  const episodes = episodesOf(data, order, outputs);
  stage.time = order.jobs[0]?.time ?? 0;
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
    this.failures = new FailureNarrator(data, stage, episode);
  }

  /** @param {Episode | undefined} next */
  tell(next) {
    const { happenings } = this.episode;
    this.#release();
    this.#start();
    while (this.#at < happenings.length) {
      const happening = happenings[this.#at++];
      // Once calls are no longer recorded, only the bottom frame is known.
      const isBlind = happening.stamp > (this.order.stepsUntil ?? Infinity);
      if (isBlind && happening.kind !== "remark") this.stage.unwindTo(1);
      if (happening.kind === "call") this.#call(happening.call);
      else if (happening.kind === "remark") this.#remark(happening.remark);
      else if (happening.kind === "print") this.#print(happening.output);
      else if (happening.kind === "cancel") this.#cancel(happening.card, happening.site);
      else if (happening.kind === "register") this.#register(happening.card);
      else this.#enqueue(happening.card);
    }
    // The last job of a run that was cut short never ends.
    if (next || (this.order.end === "idle" && detailEnd(this.order) === Infinity))
      this.#finish([], next?.isDirect ? undefined : next?.job.queue);
  }

  /** Moves what has fallen due from the host to the task queue. */
  #release() {
    const {
      stage,
      episode: { id, job, card, isDirect },
    } = this;
    const isTask = job.queue === "task" && !isDirect && !isFrame(card);
    const hasSlept = isTask && isTimer(card) && job.time > (stage.time ?? 0) && !stage.hasCardIn("task");
    Object.assign(stage, { job: id, time: job.time });
    const timers = job.time > stage.releasedUntil ? dueTimers(stage) : [];
    stage.releasedUntil = job.time;
    const isHeld = isTask && stage.placeOf(card) !== "task";
    if (isHeld && isTimer(card) && !timers.includes(card)) timers.push(card);
    const arrive = (/** @type {Card[]} */ cards, /** @type {string} */ caption) => {
      for (const each of cards) stage.move(each, "task");
      // The loop is in a phase only by the time that it takes up that phase's callback.
      Object.assign(stage, { queue: "task", phase: cards.includes(card) ? job.phase : null });
      stage.show("due", caption, null);
    };
    if (timers.length > 0) arrive(timers, captions.due(timers, job.time, hasSlept));
    if (isHeld && !isTimer(card)) arrive([card], captions.arrived(card));
  }

  #start() {
    const {
      data,
      stage,
      episode: { id, job, card, isDirect },
    } = this;
    stage.move(card, null);
    stage.queue = isFrame(card) ? "render" : job.queue;
    stage.phase = phaseOf(data, this.episode);
    if (isFrame(card)) return stage.show("start", captions.frame(job.time), null);
    const site = job.passesThrough ? null : card.function;
    const line = site === null || card.callback?.api === "await" ? card.line : lineOf(data, site);
    stage.running = card;
    stage.frames = site === null ? [] : [{ function: site, line, isShown: true }];
    if (id === 0) return stage.show("start", captions.first(data.entry), line);
    if (isSecondStart(card.callback)) return stage.show("start", captions.again(data.entry), line);
    const waiting = { hasTicks: stage.hasCardIn("nextTick"), hasMicrotasks: stage.hasCardIn("microtask") };
    stage.show("start", isDirect ? captions.listener(card) : captions.start(card, job, waiting), line);
  }

  /** @param {Card[]} queued @param {Queue} [next] */
  #finish(queued, next) {
    const {
      stage,
      episode: { card },
    } = this;
    if (!stage.running) return;
    // An event or a request has not ended with the job that only sets it off.
    const isSetOff = (card.job === 0 || isSecondStart(card.callback)) && card.function === null;
    const isSilent = isSetOff && stage.frames.length === 0 && queued.length === 0;
    stage.clearStack();
    if (isSilent) return;
    const waiting = { hasTasks: stage.hasCardIn("task"), hasMicrotasks: stage.hasCardIn("microtask") };
    stage.show("finish", captions.finish(card, queued, next, waiting), null);
  }

  /** @param {Call} call */
  #call(call) {
    // Built-in code may call on after the first function has left the stack.
    this.stage.running ??= this.episode.card;
    this.stage.follow(call);
    if (this.data.sites[call.site].kind === "throw") this.failures.throw("");
  }

  /** @param {Remark} remark */
  #remark(remark) {
    if (remark.kind === "returned") this.#return(remark);
    else if (remark.kind === "caught") this.failures.catch(remark, this.#at - 1);
    else if (remark.kind === "rejects") this.failures.rejectUnhandled(remark, this.#at - 1);
    else this.#wait(remark);
  }

  /** A function returns a promise, which another must then follow. @param {Remark} remark */
  #return({ site, line, depth }) {
    const { stage, episode } = this;
    const next = episode.happenings[this.#at];
    const { callback, function: handler } = episode.card;
    const isHandler = site === 0 && handler && (callback?.api === ".then" || callback?.api === ".catch");
    const isOnStack = site !== 0 && stage.frames[depth - 1]?.function === site;
    if (next?.kind !== "enqueue" || !next.card.relay || !(isHandler || isOnStack)) return;
    this.#at++;
    const name = mentionFunction(this.data, site || (handler ?? 0));
    const follower = isHandler ? `the promise that ${code(apiName(callback))} made` : `the promise of ${name}`;
    next.card.follower = next.card.relay.follower = follower;
    stage.unwindTo(Math.max(depth, 1));
    if (isOnStack) stage.frames[depth - 1].line = line;
    stage.showCalls();
    stage.move(next.card, "microtask");
    stage.show("return", captions.returned(name, follower), line);
    stage.unwindTo(Math.max(depth - 1, 1));
  }

  /** Time passes while the job holds the stack. @param {Remark} remark */
  #wait({ kind, site, time }) {
    const { stage } = this;
    const isLong = time - (stage.time ?? 0) >= SHORTEST_WAIT && stage.running;
    if (isLong) stage.showCalls();
    stage.time = time;
    if (!isLong) return;
    const line = kind === "work" ? null : (lineOf(this.data, site) ?? stage.frames.at(-1)?.line ?? null);
    stage.show("wait", captions.wait(kind, time), line);
    const timers = dueTimers(stage);
    for (const card of timers) stage.move(card, "task");
    if (timers.length > 0) stage.show("overdue", captions.overdue(timers), line);
  }

  /** @param {Output} output */
  #print(output) {
    const { stage } = this;
    const isLate = output.kind === "error" && this.failures.isFromElsewhere(output, this.#at - 1);
    if (output.kind === "rejection" || isLate) this.#finish([]);
    else stage.showCalls();
    const top = stage.frames.at(-1);
    if (top && output.line !== null) top.line = output.line;
    stage.printed++;
    const caption = isLate ? captions.reported(output) : captions.print(output, stage.queue, this.data.entry);
    stage.show("print", caption, output.line ?? top?.line ?? null);
    if (output.kind === "error") stage.unwindTo(1);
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
    const paused =
      callback.api === "await" ? stage.frames.findLastIndex((frame) => frame.function === card.function) : -1;
    if (paused === 0) stage.clearStack();
    else if (paused > 0) stage.unwindTo(paused);
    // The trace only learns that a promise job was queued when that job runs.
    const isKnown = card.job !== null || (callback.fate === "waiting" && this.order.end === "idle");
    if (place === "waiting" && !isKnown) card.detail += " · may be queued";
    const caption = isRepeat
      ? captions.repeat(card, callback.due ?? 0)
      : captions.register(card, callback, place, isKnown);
    stage.show("register", caption, card.line);
    if (place !== "pending" || !isDueAtOnce(callback, stage.time ?? 0)) return;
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
    const index = this.#at - 1;
    const before = happenings[index - 1];
    const cards = [first];
    for (let next; (next = happenings[this.#at])?.kind === "enqueue"; this.#at++) cards.push(next.card);
    if (cards.every((card) => stage.placeOf(card) === "microtask")) return;
    const error = cards.every((card) => card.rejection) ? first.rejection : undefined;
    if (error && this.failures.endJob(error, index, cards)) return;
    // The trace has few returns. A call just before is the likely cause; failing that, a function has returned.
    const followsCall = before?.kind === "call" && this.data.sites[before.call.site].kind === "call";
    const after = happenings[this.#at];
    if (followsCall) stage.showCalls();
    else if (after?.kind === "call") stage.unwindTo(after.call.depth);
    for (const card of cards) stage.move(card, "microtask");
    if (!followsCall && !after && stage.running) return this.#finish(cards);
    stage.show("enqueue", captions.enqueue(cards), followsCall ? lineOf(this.data, before.call.site) : null);
  }
}
