/** Long enough to span the gap between keystrokes. */
const PAUSE_MS = 250;

/** Runs a view's update at once or after a pause in typing, and tells it when a newer one has begun. */
export class Refresher {
  readonly #update: (isCurrent: () => boolean) => Promise<void>;
  #timer: NodeJS.Timeout | undefined;
  #generation = 0;

  constructor(update: (isCurrent: () => boolean) => Promise<void>) {
    this.#update = update;
  }

  now(): void {
    this.dispose();
    const generation = this.#generation;
    void this.#update(() => generation === this.#generation);
  }

  soon(): void {
    this.dispose();
    this.#timer = setTimeout(() => this.now(), PAUSE_MS);
  }

  /** Abandons the update that is waiting or under way. */
  dispose(): void {
    clearTimeout(this.#timer);
    this.#generation++;
  }
}
