import { readFile } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';

function unpack(bytes) {
  console.log('@snapshot-read', bytes.length);
  return gunzipSync(bytes);
}

readFile('index.gz')
  .then(unpack)
  .then(
    () => console.log('@index-restored'),
    (error) => {
      console.warn('@snapshot-unusable', error.code);
      setTimeout(() => console.log('@index-rebuilt'), 50);
    },
  )
  .then(() => console.log('@search-enabled'));

console.log('@restoring');
