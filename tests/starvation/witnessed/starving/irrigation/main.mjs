import { Zone } from './zone.mjs';

export class Controller {
  constructor(config) {
    this.zones = new Map(config.map((entry) => [entry.id, new Zone(entry)]));
    this.enabled = false;
  }

  skipForRain(id, ms) {
    this.zones.get(id)?.suspend(ms);
  }

  async run() {
    this.enabled = true;
    while (this.enabled) {
      for (const zone of this.zones.values()) {
        await zone.water();
      }
    }
  }

  stop() {
    this.enabled = false;
  }
}
