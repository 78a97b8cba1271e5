export class Outbox {
  #scans = [];
  get size() { return this.#scans.length; }
  add(scan) { this.#scans.push(scan); }
  take(count) { return this.#scans.splice(0, count); }
  restore(scans) { this.#scans.unshift(...scans); }
}
