import { Readable } from 'node:stream';
import { setTimeout as hold } from 'node:timers/promises';

class Carousel extends Readable {
  constructor(slides) {
    super({ objectMode: true, highWaterMark: 1 });
    this.slides = slides;
    this.position = 0;
  }

  _read() {
    if (this.slides.length === 0) {
      this.push(null);
      return;
    }
    this.push(this.slides[this.position]);
    this.position = (this.position + 1) % this.slides.length;
  }
}

const isCurrent = (slide) => slide.until === undefined || slide.until > Date.now();

export async function playLobbyScreen(slides, screen) {
  for await (const slide of new Carousel(slides)) {
    if (!isCurrent(slide)) continue;
    screen.show(slide.src);
    await hold(slide.seconds * 1000);
  }
}
