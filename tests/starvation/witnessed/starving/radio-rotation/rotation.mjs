export class Rotation {
  #tracks;
  #requests = [];
  #cursor = 0;

  constructor(tracks) {
    if (tracks.length === 0) throw new Error('rotation needs at least one track');
    this.#tracks = [...tracks];
  }

  request(track) {
    this.#requests.push(track);
  }

  async *[Symbol.asyncIterator]() {
    for (;;) {
      yield this.#requests.shift() ?? this.#tracks[this.#cursor++ % this.#tracks.length];
    }
  }
}
