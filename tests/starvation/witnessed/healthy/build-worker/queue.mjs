export class BuildQueue {
  #jobs = [];
  #paused = false;
  #change = Promise.withResolvers();
  closed = false;

  #notify() {
    this.#change.resolve();
    this.#change = Promise.withResolvers();
  }

  add(job) {
    this.#jobs.push(job);
    this.#notify();
  }

  setPaused(paused) {
    this.#paused = paused;
    this.#notify();
  }

  close() {
    this.closed = true;
    this.#notify();
  }

  async take() {
    if (this.closed) return null;
    if (this.#paused || this.#jobs.length === 0) {
      await this.#change.promise;
      return null;
    }
    return this.#jobs.shift();
  }
}
