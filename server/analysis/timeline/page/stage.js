// The state that steps are snapshots of: where each card is, the stack, the clock and the console.

class Stage {
  /** @type {Step[]} */ steps = [];
  /** @type {Stay[]} */ stays = [];
  /** @type {Frame[]} */ frames = [];
  /** The card whose job is on the stack. @type {Card | null} */ running = null;
  /** @type {Queue} */ queue = "sync";
  /** @type {number | null} */ time = 0;
  /** @type {string | null} */ phase = null;
  /** The time up to which due timers have been moved to the task queue. */
  releasedUntil = 0;
  job = -1;
  printed = 0;
  /** @type {Map<Card, Stay>} */ #current = new Map();
  #data;

  /** @param {PageData} data */
  constructor(data) {
    this.#data = data;
  }

  /** Takes a snapshot. @param {string} kind @param {string} caption @param {number | null} line */
  show(kind, caption, line) {
    const { queue, job, time, phase, printed } = this;
    const moment = this.steps.length;
    this.steps.push({ kind, moment, caption, line, stack: this.#stack(), queue, job, time, phase, printed });
  }

  /** @returns {Item[]} */
  #stack() {
    const { running, queue } = this;
    if (!running) return [];
    const frames = this.frames.filter((frame) => frame.isShown);
    if (frames.length === 0) return [queuedItem(running)];
    // The bottom frame keeps the card's id, so that the card is seen to move there.
    return frames.map((frame, depth) => ({
      id: depth === 0 ? running.id : `frame ${depth} ${frame.function}`,
      label: functionLabel(this.#data, frame.function),
      detail: frame.line === null ? "" : `line ${frame.line}`,
      queue,
    }));
  }

  /** Follows a call, an `await` or an entry into a function. @param {Call} call */
  follow({ site: id, depth }) {
    const site = this.#data.sites[id];
    const isEntry = site.kind === "function";
    const owner = isEntry ? id : site.function;
    const level = Math.min(Math.max(depth, 1) - 1, this.frames.length);
    const old = this.frames[level];
    const isSame = old?.function === owner && (!isEntry || level === 0);
    this.frames.length = level;
    this.frames.push({ function: owner, line: site.line, isShown: isSame ? old.isShown : level === 0 && !isEntry });
  }

  /** Shows the calls that led here. Those that lead to nothing visible never get a step. */
  showCalls() {
    const fresh = this.frames.filter((frame) => !frame.isShown);
    for (const group of fresh.length > 4 ? [fresh] : fresh.map((frame) => [frame])) {
      const top = group[group.length - 1];
      const reached = top.line;
      for (const frame of group) frame.isShown = true;
      top.line = lineOf(this.#data, top.function);
      this.show("call", captions.call(functionLabel(this.#data, top.function), group.length), top.line);
      top.line = reached;
    }
  }

  /** Drops the frames above `depth`, which have returned or been unwound. @param {number} depth */
  unwindTo(depth) {
    this.frames.length = Math.min(this.frames.length, depth);
  }

  /** Takes effect from the next snapshot. @param {Card} card @param {Place | null} place */
  move(card, place) {
    const old = this.#current.get(card);
    if (old) old.until = this.steps.length;
    this.#current.delete(card);
    if (!place) return;
    const stay = { card, place, from: this.steps.length, until: Infinity, rank: this.#rank(card, place) };
    this.stays.push(stay);
    this.#current.set(card, stay);
  }

  /** A queue is in the order in which its cards later run. @param {Card} card @param {Place} place */
  #rank(card, place) {
    if (place === "pending") return card.callback?.delay === null ? Number.MAX_VALUE : (card.callback?.due ?? 0);
    if (place === "waiting") return 0;
    if (card.job !== null) return card.job;
    const fate = card.callback?.fate;
    if (fate === "waiting" || !fate?.cancelled) return Number.MAX_VALUE;
    // One that will be cancelled stands at what is now the back.
    return this.#staysIn(place).reduce((last, stay) => Math.max(last, stay.rank), this.job);
  }

  /** @param {Place} place */
  #staysIn(place) {
    return [...this.#current.values()].filter((stay) => stay.place === place);
  }

  /** @param {Place} place */
  cardsIn(place) {
    return this.#staysIn(place).map((stay) => stay.card);
  }

  /** @param {Place} place */
  hasCardIn(place) {
    for (const stay of this.#current.values()) if (stay.place === place) return true;
    return false;
  }

  /** @param {Card} card */
  placeOf(card) {
    return this.#current.get(card)?.place;
  }

  cards() {
    return [...this.#current.keys()];
  }

  clearStack() {
    this.frames = [];
    this.running = null;
  }
}
