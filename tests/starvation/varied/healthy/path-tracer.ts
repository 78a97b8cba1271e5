export class PathTracer {
  samples = 0;
  #sliceStart = performance.now();

  async #cooperate(): Promise<void> {
    if (performance.now() - this.#sliceStart < 4) return;
    await new Promise((resolve) => setTimeout(resolve));
    this.#sliceStart = performance.now();
  }

  async refine(): Promise<never> {
    while (true) {
      this.samples++;
      await this.#cooperate();
    }
  }
}
