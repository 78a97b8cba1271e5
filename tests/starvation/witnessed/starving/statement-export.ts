import { Readable } from 'node:stream';

type Line = { id: string; cents: number };

export class StatementArchive {
  #months = new Map<string, Line[]>();

  add(month: string, lines: Line[]): void {
    this.#months.set(month, lines);
  }

  async page(month: string, fromId: string | undefined, size: number): Promise<Line[]> {
    const lines = this.#months.get(month) ?? [];
    const start = fromId ? lines.findIndex((line) => line.id === fromId) : 0;
    return lines.slice(start, start + size);
  }
}

function statementPages(archive: StatementArchive, month: string): Readable {
  let cursor: string | undefined;
  return new Readable({
    objectMode: true,
    async read() {
      const lines = await archive.page(month, cursor, 200);
      cursor = lines.at(-1)?.id;
      this.push(lines.length > 0 ? lines : null);
    },
  });
}

export async function statementTotal(archive: StatementArchive, month: string): Promise<number> {
  let total = 0;
  for await (const lines of statementPages(archive, month)) {
    for (const line of lines) total += line.cents;
  }
  return total;
}
