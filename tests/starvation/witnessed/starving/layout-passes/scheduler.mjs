import { measure } from './measure.mjs';

const MAX_PASSES = 50;
const dirty = new Set();
let passes = 0;

export function invalidate(box) {
  if (dirty.size === 0) Promise.resolve().then(runPass);
  dirty.add(box);
}

function runPass() {
  if (++passes > MAX_PASSES) throw new Error('Too many layout passes');
  const boxes = [...dirty];
  dirty.clear();
  for (const box of boxes) {
    const width = measure(box);
    if (width !== box.width) invalidate(box);
    box.computedWidth = width;
  }
  passes = 0;
}
