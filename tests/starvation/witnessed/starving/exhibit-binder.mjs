import { EventEmitter } from 'node:events';

export class ExhibitBinder extends EventEmitter {
  volumes = [];
  #loose = [];

  constructor(pagesPerVolume = 300) {
    super();
    this.pagesPerVolume = pagesPerVolume;
    this.on('loose', () => process.nextTick(() => this.#bind()));
  }

  #bind() {
    const volume = [];
    let pages = 0;
    while (this.#loose.length) {
      const next = this.#loose[0];
      if (pages + next.pages > this.pagesPerVolume) break;
      pages += next.pages;
      volume.push(this.#loose.shift());
    }
    if (volume.length) this.volumes.push(volume);
    if (this.#loose.length) this.emit('loose');
  }

  add(...exhibits) {
    this.#loose.push(...exhibits);
    this.emit('loose');
  }
}
