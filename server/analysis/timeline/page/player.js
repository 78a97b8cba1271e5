// Holds the reader's place, and shows the step there.

const STEP_MILLISECONDS = 1500;

class Player {
  index = 0;
  /** The steps in sight: a closed fold counts as one. @type {Step[]} */ steps = [];
  /** The steps with every fold closed. @type {Step[]} */ #outline = [];
  /** @type {Set<Step>} */ #openFolds = new Set();
  /** @type {Timeline} */ #timeline = { steps: [], stays: [], outputs: [] };
  /** @type {Map<Step, Fork[]>} */ #forks = new Map();
  /** @type {number | undefined} */ #timer;
  #console = new ConsoleView((index) => this.#goToOutput(index));
  #editor = new Editor();
  #order = 0;
  #data;
  #source;
  #picker;

  /** @param {PageData} data */
  constructor(data) {
    this.#data = data;
    this.#source = new SourceView(data.lines);
    this.#picker = new OutputPicker(data, (order) => this.switchTo(order));
    const { bookmark } = this.#editor;
    this.#load(bookmark && bookmark.order < data.orders.length ? bookmark.order : data.selected);
    if (bookmark) {
      this.index = this.#uncover(this.#stepAt(bookmark));
      this.#editor.reveal(this.steps[this.index]);
    }
    this.#show();
  }

  /** @param {number} order */
  #load(order) {
    this.#order = order;
    this.#timeline = narrate(this.#data, this.#data.orders[order]);
    this.#forks = new Map();
    for (const fork of forksOf(this.#data.orders, order)) {
      for (const step of stepsOfChoice(this.#timeline.steps, fork.job)) {
        this.#forks.set(step, [...(this.#forks.get(step) ?? []), fork]);
      }
    }
    this.#outline = foldRepeats(this.#timeline.steps, new Set(this.#forks.keys()));
    this.#openFolds.clear();
    this.#layOutSteps();
    this.#console.reset(this.#timeline.outputs);
    this.#picker.show(order);
    prepareBoard(this.#timeline);
    showMissingImports(this.#data.orders[order]);
  }

  #layOutSteps() {
    this.steps = this.#outline.flatMap((step) => (this.#openFolds.has(step) && step.folded) || [step]);
    prepareScrubber(this.steps, this.#forks);
  }

  /** Changes to another order, and keeps the step. @param {number} order */
  switchTo(order) {
    const bookmark = this.#bookmark();
    this.#load(order);
    this.#goToStep(this.#stepAt(bookmark));
  }

  /** @returns {Bookmark} */
  #bookmark() {
    const { moment, kind, folded } = this.steps[this.index];
    return { order: this.#order, moment, isEnd: kind === "end", isFold: folded !== undefined };
  }

  /** @param {Bookmark} bookmark */
  #stepAt({ moment, isEnd, isFold }) {
    const last = this.#timeline.steps.length - 1;
    const step = this.#timeline.steps[isEnd ? last : Math.min(moment, last)];
    return (isFold && this.#foldOf(step)) || step;
  }

  /** Changes to another order, at the step where it parts from this one. @param {Fork} fork */
  #follow({ order, job }) {
    this.#load(order);
    const choice = stepsOfChoice(this.#timeline.steps, job);
    this.#goToStep(choice[choice.length - 1]);
  }

  /** @param {number} index */
  goTo(index) {
    this.pause();
    this.#move(index);
  }

  /** @param {number} output */
  #goToOutput(output) {
    this.#goToStep(this.#timeline.steps[this.#timeline.steps.findIndex((step) => step.printed > output)]);
  }

  /** @param {Step} step */
  #goToStep(step) {
    this.goTo(this.#uncover(step));
  }

  /** Opens the fold that hides it, if there is one, and gives its index. @param {Step} step */
  #uncover(step) {
    const fold = this.#foldOf(step);
    if (fold) this.#openFolds.add(fold);
    this.#layOutSteps();
    return this.steps.indexOf(step);
  }

  /** @param {Step} step */
  #foldOf(step) {
    return this.#outline.find(({ folded }) => folded?.includes(step));
  }

  /** Opens the current fold, or closes the one that the current step is in. */
  toggleFold() {
    const step = this.steps[this.index];
    const fold = this.#foldOf(step);
    if (fold) this.#openFolds.delete(fold);
    this.#goToStep(fold ?? step.folded?.[0] ?? step);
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
    this.#editor.reveal(this.steps[index], this.#bookmark());
  }

  #show() {
    const step = this.steps[this.index];
    showPosition(step, this.index, this.steps.length - 1);
    showFold(step.folded ? "Unfold" : this.#foldOf(step) ? "Fold again" : null);
    showForks(this.#data.orders, this.#forks.get(step) ?? [], (fork) => this.#follow(fork));
    showBoard(this.#timeline, step);
    this.#source.show(step);
    this.#console.show(step);
    revealStep();
  }
}
