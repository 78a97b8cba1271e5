const { changedFiles } = require('./vcs.cjs');

const steps = [];

if (process.env.CI && process.argv[2] === 'main') {
  if (changedFiles().includes('public/app.css')) {
    steps.push(() => console.log('@cdn-purged'));
  }
}
steps.push(() => console.log('@published'));

async function deploy() {
  console.log('@deploying');
  for (const step of steps) await step();
  console.log('@deployed');
}

deploy();
console.log('@started');
