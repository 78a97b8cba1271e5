// Holds the reader's place, and shows the step there.

const STEP_MILLISECONDS = 1500;

class Player {
  index = 0;
  /** The steps in sight: a fold counts as one. @type {Step[]} */ steps = [];
  /** @type {Timeline} */ #timeline = { steps: [], stays: [], outputs: [] };
  /** @type {Map<Step, Fork[]>} */ #forks = new Map();
  /** @type {number | undefined} */ #timer;
  #console = new ConsoleView((index) => this.#goToOutput(index));
  #editor = typeof acquireVsCodeApi === "function" ? acquireVsCodeApi() : undefined;
  #data;
  #source;

  /** @param {PageData} data */
  constructor(data) {
    this.#data = data;
    this.#source = new SourceView(data.lines);
    this.#load(0);
    this.#show();
  }

  /** @param {number} order */
  #load(order) {
    this.#timeline = narrate(this.#data, this.#data.orders[order]);
    this.#forks = new Map();
    for (const fork of forksOf(this.#data.orders, order)) {
      for (const step of stepsOfChoice(this.#timeline.steps, fork.job)) {
        this.#forks.set(step, [...(this.#forks.get(step) ?? []), fork]);
      }
    }
    this.#setSteps(foldRepeats(this.#timeline.steps, new Set(this.#forks.keys())));
    this.#console.reset(this.#timeline.outputs);
    prepareBoard(this.#timeline);
    showOrder(order);
  }

  /** @param {Step[]} steps */
  #setSteps(steps) {
    this.steps = steps;
    prepareScrubber(steps, this.#forks);
  }

  /** Changes to another order, at the step that decides `job`. @param {number} order @param {number} job */
  switchTo(order, job) {
    this.#load(order);
    const choice = stepsOfChoice(this.#timeline.steps, job);
    this.#goToMoment(choice[choice.length - 1].moment);
  }

  /** @param {number} index */
  goTo(index) {
    this.pause();
    this.#move(index);
  }

  /** @param {number} output */
  #goToOutput(output) {
    this.#goToMoment(this.#timeline.steps.findIndex((step) => step.printed > output));
  }

  /** Opens the fold that hides it, if there is one. @param {number} moment */
  #goToMoment(moment) {
    const step = this.#timeline.steps[moment];
    this.#open(this.steps.findIndex(({ folded }) => folded?.includes(step)));
    this.goTo(this.steps.indexOf(step));
  }

  /** Opens the current fold, and goes to its first step. */
  unfold() {
    this.#open(this.index);
    this.goTo(this.index);
  }

  /** @param {number} index */
  #open(index) {
    const folded = this.steps[index]?.folded;
    if (folded) this.#setSteps(this.steps.slice(0, index).concat(folded, this.steps.slice(index + 1)));
  }

  toggle() {
    if (this.#timer === undefined) this.play();
    else this.pause();
  }

  play() {
    this.pause();
    const advance = () => {
      this.#move(this.index + 1);
      if (this.index === this.steps.length - 1) this.pause();
    };
    if (this.index === this.steps.length - 1) this.index = 0;
    this.#timer = setInterval(advance, STEP_MILLISECONDS);
    showPlaying(true);
    advance();
  }

  pause() {
    clearInterval(this.#timer);
    this.#timer = undefined;
    showPlaying(false);
  }

  replay() {
    this.goTo(0);
    this.play();
  }

  /** @param {number} wanted */
  #move(wanted) {
    const index = Math.min(Math.max(wanted, 0), this.steps.length - 1);
    const isNeighbour = Math.abs(index - this.index) === 1;
    this.index = index;
    stopMotion();
    if (isNeighbour) withMotion(() => this.#show());
    else this.#show();
    // Without a line, the editor only puts out the one that it had lit.
    const { line } = this.steps[index];
    // oxlint-disable-next-line unicorn/require-post-message-target-origin -- the editor's API, not a window's
    this.#editor?.postMessage({ type: "reveal", line: line === null ? undefined : line - 1 });
  }

  #show() {
    const step = this.steps[this.index];
    showPosition(step, this.index, this.steps.length - 1);
    showForks(this.#data.orders, this.#forks.get(step) ?? [], (fork) => this.switchTo(fork.order, fork.job));
    showBoard(this.#timeline, step);
    this.#source.show(step);
    this.#console.show(step);
  }
}
