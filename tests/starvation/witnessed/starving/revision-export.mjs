import { Readable } from 'node:stream';

export class RevisionLog {
  entries = [];
  sealed = false;

  append(entry) {
    this.entries.push(entry);
  }

  follow(from = 0) {
    let position = from;
    const next = async () => {
      const changes = this.entries.slice(position);
      position += changes.length;
      return { value: changes, done: this.sealed && changes.length === 0 };
    };
    return Readable.from({ [Symbol.asyncIterator]: () => ({ next }) });
  }
}

export function keepSearchIndex(log, index) {
  return log.follow().on('data', (changes) => {
    for (const { slug, title } of changes) index.set(slug, title);
  });
}
