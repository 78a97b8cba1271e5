const { load, isBeta } = require('./hidden.cjs');

async function main() {
  await load();
  console.log('@loaded');
}
async function build() {
  if (!isBeta()) await null;
  console.log('@built');
}
main();
build();
console.log('@end');
