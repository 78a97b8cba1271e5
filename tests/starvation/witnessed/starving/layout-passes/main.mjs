import { invalidate } from './scheduler.mjs';

export function resize(box, width) {
  box.width = width;
  invalidate(box);
}
