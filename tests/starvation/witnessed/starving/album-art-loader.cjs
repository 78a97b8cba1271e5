const fs = require('node:fs/promises');
const path = require('node:path');

const requests = new Map();

function readCover(directory, albumId) {
  const file = path.join(directory, `${albumId}.jpg`);
  if (!requests.has(file)) requests.set(file, fs.readFile(file));
  return requests.get(file);
}

// The library scanner may still be extracting the cover.
function loadCover(directory, albumId) {
  return readCover(directory, albumId).catch((error) => {
    if (error.code !== 'ENOENT') throw error;
    return loadCover(directory, albumId);
  });
}

module.exports = { loadCover };
