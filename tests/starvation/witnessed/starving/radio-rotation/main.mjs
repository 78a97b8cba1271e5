import { setTimeout as playFor } from 'node:timers/promises';
import { Rotation } from './rotation.mjs';

export class Station {
  daytime = false;
  onAir = false;
  nowPlaying = null;

  constructor(tracks) {
    this.rotation = new Rotation(tracks);
  }

  #suitable(track) {
    return !(this.daytime && track.explicit);
  }

  async broadcast() {
    this.onAir = true;
    for await (const track of this.rotation) {
      if (!this.onAir) break;
      if (!this.#suitable(track)) continue;
      this.nowPlaying = track.title;
      await playFor(track.ms);
    }
    this.nowPlaying = null;
  }
}
