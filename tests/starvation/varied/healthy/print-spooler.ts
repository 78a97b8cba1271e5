export class Spooler {
  #wake = Promise.withResolvers<void>();
  readonly #jobs: string[] = [];
  printed = 0;

  submit(job: string): void {
    this.#jobs.push(job);
    this.#wake.resolve();
  }

  async serve(): Promise<never> {
    while (true) {
      await this.#wake.promise;
      this.#wake = Promise.withResolvers();
      this.printed += this.#jobs.splice(0).length;
    }
  }
}
