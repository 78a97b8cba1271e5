import * as timing from './timing/index.mjs';

const segments = [];

export async function compactInBackground() {
  while (1) {
    if (segments.length > 8) segments.splice(0, 2, segments[0] + segments[1]);
    await timing.whenIdle();
  }
}
