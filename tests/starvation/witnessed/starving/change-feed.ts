interface Change { seq: number; table: string; key: string }
interface Page { changes: Change[]; cursor: number }

export class Journal {
  #log: Change[] = [];

  append(table: string, key: string): void {
    this.#log.push({ seq: this.#log.length + 1, table, key });
  }

  async since(cursor: number, limit = 100): Promise<Page> {
    const changes = this.#log.slice(cursor, cursor + limit);
    return { changes, cursor: cursor + changes.length };
  }
}

async function* follow(journal: Journal, signal: AbortSignal): AsyncGenerator<Change> {
  let cursor = 0;
  while (!signal.aborted) {
    const page = await journal.since(cursor);
    yield* page.changes;
    cursor = page.cursor;
  }
}

export async function replicate(journal: Journal, table: string, index: Map<string, number>, signal: AbortSignal) {
  for await (const change of follow(journal, signal)) {
    if (change.table === table) index.set(change.key, change.seq);
  }
}
