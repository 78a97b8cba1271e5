const fs = require('node:fs/promises');
const path = require('node:path');

async function main() {
  const [folder, flag] = process.argv.slice(2);
  if (!folder) {
    console.error('usage: rename-photos FOLDER [--dry-run]');
    process.exit(2);
  }
  for (const name of await fs.readdir(folder)) {
    if (!name.endsWith('.jpg')) continue;
    const { mtimeMs } = await fs.stat(path.join(folder, name));
    console.log('renaming', name);
    if (flag !== '--dry-run') await fs.rename(path.join(folder, name), path.join(folder, `${mtimeMs}.jpg`));
  }
  console.log('finished');
}

console.log('edit me');
main().catch((error) => console.error(error.message));
