const { readFileSync } = require('node:fs');

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

function loadSettings() {
  try {
    return readJson('local.json');
  } catch (error) {
    console.warn('@no-local-settings', error.name);
  }
  try {
    return readJson('default.json');
  } catch {
    console.error('@using-built-ins');
    return { port: 8080 };
  }
}

console.log('@loading');
const settings = loadSettings();
setImmediate(() => console.log('@warmed-up'));
console.log('@settings', settings);
