import { prefix } from '../settings.mjs';

console.log('save loads');
export async function save(name) {
  console.log('saving', name);
  await null;
  return prefix + name;
}
