class Player {
  #loaded = false;
  get loaded() { return this.#loaded; }
  async play() {
    setTimeout(() => (this.#loaded = true), 5);
    while (!this.loaded) await undefined;
  }
}
