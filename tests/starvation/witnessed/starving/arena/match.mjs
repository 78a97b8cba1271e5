export class Match {
  constructor(clock, world) {
    this.clock = clock;
    this.world = world;
    this.finished = false;
  }

  async run() {
    while (!this.finished) {
      const dt = await this.clock.nextFrame();
      this.world.elapsed += dt;
      if (this.world.elapsed >= this.world.roundMs) this.finished = true;
    }
    return this.world.scores;
  }
}
