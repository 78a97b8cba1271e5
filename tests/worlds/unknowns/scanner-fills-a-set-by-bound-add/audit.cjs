const { eachLicense } = require('./scanner.cjs');

const licenses = new Set();

console.log('@scanning');
eachLicense('vendor', licenses.add.bind(licenses));
console.log('@scan-started');

setTimeout(() => {
  if (licenses.has('GPL-3.0')) console.warn('@copyleft-found');
  console.log('@report-written', licenses.size);
}, 80);
