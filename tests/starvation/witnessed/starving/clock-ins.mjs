export class ClockIns {
  #events = [];
  #ended = false;

  punch(employee, direction) {
    this.#events.push({ employee, direction });
  }

  end() {
    this.#ended = true;
  }

  async *[Symbol.asyncIterator]() {
    while (!this.#ended) yield this.#events.splice(0);
  }
}

export async function trackPresence(clockIns, onSite) {
  for await (const batch of clockIns) {
    for (const { employee, direction } of batch) {
      if (direction === 'in') onSite.add(employee);
      else onSite.delete(employee);
    }
  }
}
