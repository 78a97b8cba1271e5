import { PassThrough } from 'node:stream';

interface Frame { id: number; needs?: string }

export class FrameRelay {
  readonly keyframes = new Set<string>();
  readonly shown: number[] = [];
  #input = new PassThrough({ objectMode: true });

  constructor() {
    void this.#consume();
  }

  submit(frame: Frame): void {
    this.#input.write(frame);
  }

  async #consume(): Promise<void> {
    for await (const frame of this.#input) {
      if (frame.needs && !this.keyframes.has(frame.needs)) {
        this.submit(frame);
        continue;
      }
      this.shown.push(frame.id);
    }
  }
}
