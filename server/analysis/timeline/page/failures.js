// Tells of errors. The trace holds each `throw` statement, but other errors only by what catches or receives them.

const ENGINE_ERROR = /^(Type|Syntax|Range|Reference|URI)Error\b/;

/** @param {Site} site @param {number | null} line */
function spansLine(site, line) {
  return line !== null && site.line <= line && line <= site.lastLine;
}

/** Tells the errors of one job. Each `index` is that of the happening which is being told. */
class FailureNarrator {
  /** @param {PageData} data @param {Stage} stage @param {Episode} episode */
  constructor(data, stage, episode) {
    this.data = data;
    this.stage = stage;
    this.episode = episode;
  }

  /** The top frame throws. @param {string} error Its text, where the line does not show it. */
  throw(error) {
    const { data, stage } = this;
    stage.showCalls();
    const top = stage.frames[stage.frames.length - 1];
    stage.show("throw", captions.thrown(mentionFunction(data, top.function), error), top.line);
  }

  /** @param {Remark} error @param {number} index */
  catch(error, index) {
    const { stage } = this;
    if (error.depth === 0 || !stage.running) return;
    if (!this.#followsThrow(index) && ENGINE_ERROR.test(error.text)) this.#throwFromEngine(error, error.depth);
    stage.unwindTo(error.depth);
    stage.showCalls();
    stage.show("catch", captions.caught(error.text), null);
  }

  /** A promise with no handler is rejected. Merely calling `reject` gets no step. @param {Remark} error @param {number} index */
  rejectUnhandled(error, index) {
    if (!this.stage.frames[error.depth]?.function) return;
    if (this.#followsThrow(index) || this.#throwFromEngine(error, error.depth)) this.#reject(error, error.depth, []);
  }

  /** Returns whether `error` has ended the job's function, and so queued `cards`. @param {Remark} error @param {number} index @param {Card[]} cards */
  endJob(error, index, cards) {
    const { job, happenings } = this.episode;
    const rest = happenings.slice(index + cards.length);
    const goesOn = rest.some((each) => each.kind !== "print" || each.output.kind === "log");
    if (job.queue !== "microtask" || goesOn || !this.stage.frames[0]?.function) return false;
    const hasThrown = this.#followsThrow(index) || (this.#hasEscaped(error) && this.#throwFromEngine(error, 0));
    if (hasThrown) this.#reject(error, 0, cards);
    return hasThrown;
  }

  /** A module's error is reported some jobs after it was thrown. @param {Output} error @param {number} index */
  isFromElsewhere({ line }, index) {
    const isAround = (/** @type {Frame} */ frame) =>
      frame.function === 0 || spansLine(this.data.sites[frame.function], line);
    return line !== null && !this.#followsThrow(index) && !this.stage.frames.some(isAround);
  }

  /** @param {number} index */
  #followsThrow(index) {
    const { card, happenings } = this.episode;
    const before = happenings[index - 1];
    if (!before) return card.callback?.api === "await" && card.rejection !== undefined;
    return before.kind === "call" && this.data.sites[before.call.site].kind === "throw";
  }

  /** Whether the engine threw it and nothing caught it, so that no code can have handed it to a `reject`. @param {Remark} error */
  #hasEscaped({ text, line }) {
    const isMadeHere = (/** @type {Site} */ site) => site.name.endsWith("Error") && spansLine(site, line);
    const isCaught = this.episode.happenings.some((each) => each.kind === "remark" && each.remark.kind === "caught");
    return ENGINE_ERROR.test(text) && !isCaught && !Object.values(this.data.sites).some(isMadeHere);
  }

  /** Tells of an error that no `throw` explains, if it was made at or above `depth`. @param {Remark} error @param {number} depth */
  #throwFromEngine({ line, text }, depth) {
    const { data, stage } = this;
    const at = stage.frames.findLastIndex(
      (frame) => frame.function !== 0 && spansLine(data.sites[frame.function], line),
    );
    if (at < depth) return false;
    stage.unwindTo(at + 1);
    stage.frames[at].line = line;
    this.throw(text);
    return true;
  }

  /** An error leaves the function at `depth`, and rejects a promise. @param {Remark} error @param {number} depth @param {Card[]} queued */
  #reject(error, depth, queued) {
    const { data, stage } = this;
    const site = stage.frames[depth].function;
    stage.unwindTo(depth);
    if (depth === 0 && this.episode.id !== 0) stage.clearStack();
    for (const card of queued) stage.move(card, "microtask");
    const caption = captions.reject(mentionFunction(data, site), data.sites[site].isAsync, error.text, queued);
    stage.show("reject", caption, null);
  }
}
