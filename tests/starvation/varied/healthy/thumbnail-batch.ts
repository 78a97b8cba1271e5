class Tally {
  #open = 0;

  get settled(): boolean {
    return this.#open === 0;
  }

  track(work: Promise<unknown>): void {
    this.#open++;
    void work.finally(() => this.#open--);
  }
}

async function shrink(width: number): Promise<number> {
  while (width > 64) width = await Promise.resolve(width / 2);
  return width;
}

export async function shrinkAll(widths: number[]): Promise<void> {
  const tally = new Tally();
  for (const width of widths) tally.track(shrink(width));
  do await null;
  while (!tally.settled);
}
