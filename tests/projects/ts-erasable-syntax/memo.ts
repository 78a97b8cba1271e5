export interface Loader<K, V> {
  (key: K): Promise<V>;
}

export class Memo<K, V> {
  declare readonly brand: 'memo';
  private readonly entries = new Map<K, Promise<V>>();
  readonly #load: Loader<K, V>;

  constructor(load: Loader<K, V>) {
    this.#load = load;
  }

  get(key: K): Promise<V> {
    if (!this.entries.has(key)) this.entries.set(key, this.#load(key));
    return this.entries.get(key)!;
  }
}
