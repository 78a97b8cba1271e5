class Counter {
  static #count = 0;

  static bump() {
    Counter.#count++;
  }

  static read() {
    return Counter.#count;
  }
}

for (let i = 0; i < 1e8; i++) Counter.bump();

if (Counter.read() > 5e7) console.log('@large');
console.log('@ended');
