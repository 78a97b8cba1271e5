import { items } from './input.mjs';

export function byRest() {
  const [, second, ...copy] = items;
  if (copy.length) console.log('@rest-more');
  console.log('@rest-done', second);
}

export function byConcat() {
  for (const item of ['first'].concat(items)) console.log('@concat-item', item);
  console.log('@concat-done');
}

export function byFlat() {
  for (const item of [items].flat()) console.log('@flat-item', item);
  console.log('@flat-done');
}

export function byFlatMap() {
  for (const item of [1, 2].flatMap(() => items)) console.log('@flat-map-item', item);
  console.log('@flat-map-done');
}
