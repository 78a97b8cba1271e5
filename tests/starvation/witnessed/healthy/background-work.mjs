export class BackgroundWork {
  #running = new Set();

  keep(work) {
    const drop = () => this.#running.delete(work);
    this.#running.add(work);
    work.then(drop, drop);
  }

  async finish() {
    while (this.#running.size > 0) await Promise.allSettled([...this.#running]);
  }
}
