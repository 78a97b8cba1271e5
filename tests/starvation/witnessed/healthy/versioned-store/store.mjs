export class ConflictError extends Error {}

export class VersionedStore {
  #rows = new Map();

  async read(key) {
    return this.#rows.get(key) ?? { value: undefined, version: 0 };
  }

  async write(key, value, expected) {
    const version = this.#rows.get(key)?.version ?? 0;
    if (version !== expected) throw new ConflictError(`${key} changed since version ${expected}`);
    this.#rows.set(key, { value, version: version + 1 });
    return value;
  }
}
