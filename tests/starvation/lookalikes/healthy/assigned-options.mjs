class P {
  #on = true;
  sleep = () => Promise.resolve();
  constructor(o) {
    Object.assign(this, o);
  }
  async run() {
    setTimeout(() => (this.#on = false), 5);
    while (this.#on) await this.sleep();
  }
}
await new P({ sleep: () => new Promise((r) => setTimeout(r)) }).run();
