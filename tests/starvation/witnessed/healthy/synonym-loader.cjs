const fs = require('node:fs/promises');

function createSynonyms(file) {
  let loading = null;

  function read() {
    loading ??= fs.readFile(file, 'utf8').catch((error) => {
      loading = null;
      throw error;
    });
    return loading;
  }

  function load() {
    return read().then(JSON.parse, (error) => {
      if (error.code !== 'ENOENT') throw error;
      return load();
    });
  }

  return { expand: async (term) => (await load())[term] ?? [term] };
}

module.exports = createSynonyms;
