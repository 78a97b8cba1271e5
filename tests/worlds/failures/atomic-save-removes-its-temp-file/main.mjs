import { rename, rm, writeFile } from 'node:fs/promises';

async function saveAtomically(path, text) {
  const temporary = `${path}.tmp`;
  await writeFile(temporary, text);
  console.log('@temp-written');
  try {
    await rename(temporary, path);
  } catch (error) {
    await rm(temporary, { force: true });
    console.warn('@temp-removed');
    throw error;
  }
}

saveAtomically('state/session.json', '{}')
  .then(() => console.log('@saved'))
  .catch((error) => console.error('@not-saved', error.code))
  .finally(() => console.log('@unlocked'));
console.log('@saving');
