export class Ticker {
  #listeners = new Set();

  start() {
    this.#listeners.add(() => console.log('@heard'));
  }

  tick() {
    this.#listeners.forEach((listener) => listener());
    console.log('@ticked');
  }
}
