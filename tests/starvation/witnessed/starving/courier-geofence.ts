export interface Fix { lat: number; lon: number }

const METRES_PER_DEGREE = 111_320;

function metresBetween(a: Fix, b: Fix): number {
  const east = (a.lon - b.lon) * Math.cos((a.lat * Math.PI) / 180);
  return Math.hypot(a.lat - b.lat, east) * METRES_PER_DEGREE;
}

export class CourierTracker {
  #latest: Fix | null = null;
  #listeners: Array<(fix: Fix) => void> = [];
  onShift = true;

  update(fix: Fix): void {
    this.#latest = fix;
    for (const listener of this.#listeners.splice(0)) listener(fix);
  }

  position(): Promise<Fix> {
    if (this.#latest) return Promise.resolve(this.#latest);
    return new Promise((resolve) => this.#listeners.push(resolve));
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Fix> {
    while (this.onShift) yield await this.position();
  }
}

export async function waitForArrival(tracker: CourierTracker, door: Fix, radius = 40) {
  for await (const fix of tracker) {
    if (metresBetween(fix, door) <= radius) return fix;
  }
  return null;
}
