const { checkLinks } = require('./link-checker.cjs');

const broken = [];
const remember = (link) => broken.push(link);

console.log('@checking');
checkLinks('docs', { onBroken: (link) => remember(link) });
if (broken.length > 0) console.warn('@broken-local-links');
console.log('@local-pass-done');

setTimeout(() => {
  if (broken.length > 0) console.error('@report-has-failures', broken.length);
  console.log('@report-written');
}, 100);
