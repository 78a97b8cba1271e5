import { writeFile } from 'node:fs/promises';

async function acquire(path) {
  try {
    await writeFile(path, String(process.pid), { flag: 'wx' });
    return true;
  } catch (error) {
    if (error.code === 'EEXIST') console.warn('@already-running');
    else console.error('@cannot-lock', error.code);
    return false;
  }
}

console.log('@waking');
if (await acquire('nightly.lock')) {
  console.log('@locked');
  console.log('@reports-built');
}
console.log('@sleeping');
