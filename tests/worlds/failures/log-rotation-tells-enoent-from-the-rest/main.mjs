import { rename } from 'node:fs/promises';

async function rotate(file) {
  try {
    await rename(file, `${file}.1`);
    console.log('@rotated');
  } catch (error) {
    if (error.code !== 'ENOENT') {
      console.error('@cannot-rotate', error.code);
      return false;
    }
    console.log('@first-run');
    console.log('@nothing-to-keep');
  }
  return true;
}

console.log('@rotating');
if (await rotate('app.log')) console.log('@fresh-log');
console.log('@finished');
