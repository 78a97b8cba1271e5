export class WaitingRoom {
  #admitted = 0;
  #issued = 0;
  #advanced = Promise.withResolvers<void>();

  join(): number {
    return ++this.#issued;
  }

  admit(count: number): void {
    this.#admitted += count;
    this.#advanced.resolve();
  }

  async waitForTurn(position: number, report?: (ahead: number) => void): Promise<void> {
    while (position > this.#admitted) {
      report?.(position - this.#admitted);
      await this.#advanced.promise;
    }
  }
}
