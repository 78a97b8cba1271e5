import { Widget } from './widget.mjs';

export class Badge extends Widget {
  state = { count: 1 };
  draw() {
    if (this.state.count) console.log('@count');
    console.log('@drawn');
  }
}
