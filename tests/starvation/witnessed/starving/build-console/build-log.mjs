export class BuildLog {
  #lines = [];
  #complete = false;

  append(text) {
    this.#lines.push(...text.split('\n').filter(Boolean));
  }

  finish() {
    this.#complete = true;
  }

  async readFrom(offset) {
    return { lines: this.#lines.slice(offset), complete: this.#complete };
  }
}
