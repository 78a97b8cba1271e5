export class Upload {
  #paused = false;
  #resumed = Promise.withResolvers();

  constructor(parts, putPart) {
    this.parts = parts;
    this.putPart = putPart;
    this.sent = 0;
  }

  pause() {
    this.#paused = true;
  }

  resume() {
    this.#paused = false;
    this.#resumed.resolve();
  }

  async send() {
    for (const part of this.parts) {
      while (this.#paused) await this.#resumed.promise;
      await this.putPart(part, this.sent);
      this.sent += 1;
    }
  }
}
