import * as timing from './timing/index.mjs';

const dirty = new Set();
const index = new Map();

export const touch = (page) => dirty.add(page);

export async function indexInBackground() {
  while (1) {
    for (const page of dirty) {
      index.set(page.id, page.text.split(' '));
      dirty.delete(page);
    }
    await timing.whenIdle();
  }
}
