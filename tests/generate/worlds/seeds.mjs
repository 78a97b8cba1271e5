/** @type {(text?: string) => number[]} `A..B` with both ends included, or one number. */
export function parseSeeds(text = "") {
  const [, first, last = first] = /^(\d+)(?:\.\.(\d+))?$/.exec(text) ?? [];
  if (!first || Number(last) < Number(first)) throw new Error(`seeds must be A..B or one number, not '${text}'`);
  return Array.from({ length: last - first + 1 }, (_, index) => Number(first) + index);
}
