export class Mirror {
  #wanted = 0;
  #shown = 0;

  edit() {
    setTimeout(() => this.#wanted++, 5);
  }

  async catchUp() {
    while (this.#shown < this.#wanted) {
      const version = this.#wanted;
      await Promise.resolve();
      this.#shown = version;
    }
  }
}
