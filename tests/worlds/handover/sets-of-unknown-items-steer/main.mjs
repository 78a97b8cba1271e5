import { author, editor, tags } from './input.mjs';

export function fromList() {
  if (new Set(tags).size) console.log('@tagged');
  console.log('@list-done');
}

export function fromPair() {
  for (const name of new Set([author, editor])) console.log('@credited', name);
  console.log('@pair-done');
}
