const { load } = require('./catalogue.cjs');

(async () => {
  await load();
  console.log('@loaded');
})();
setTimeout(() => console.log('@spinner'), 500);
console.log('@asked');
