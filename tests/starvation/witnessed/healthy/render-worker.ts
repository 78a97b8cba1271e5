type Scene = string;

export class RenderWorker {
  private scenes: Scene[] = [];
  private wakeup = Promise.withResolvers<void>();
  private stopped = false;
  private draw: (scene: Scene) => Promise<void>;

  constructor(draw: (scene: Scene) => Promise<void>) {
    this.draw = draw;
  }

  enqueue(scene: Scene): void {
    this.scenes.push(scene);
    this.wakeup.resolve();
  }

  stop(): void {
    this.stopped = true;
    this.wakeup.resolve();
  }

  async serve(): Promise<void> {
    while (!this.stopped) {
      const scene = this.scenes.shift();
      if (scene === undefined) {
        this.wakeup = Promise.withResolvers<void>();
        await this.wakeup.promise;
        continue;
      }
      await this.draw(scene);
    }
  }
}
