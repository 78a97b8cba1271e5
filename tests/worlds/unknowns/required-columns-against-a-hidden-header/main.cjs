const { readHeader } = require('./sheet.cjs');

const REQUIRED = ['email', 'name'];

console.log('@opening');
const columns = new Set(readHeader('contacts.csv'));
const absent = REQUIRED.filter((column) => !columns.has(column));

if (absent.length > 0) {
  console.error('@columns-absent', absent.join(', '));
} else {
  if (columns.has('phone')) console.log('@phones-normalised');
  setImmediate(() => console.log('@imported'));
}
console.log('@header-checked');
