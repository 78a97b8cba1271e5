const { promisify } = require('node:util');

const states = new Map();

function readState(job, callback) {
  callback(null, states.get(job));
}
const stateOf = promisify(readState);

function start(job) {
  states.set(job, 'running');
  setTimeout(() => states.set(job, 'done'), 20);
}

async function finished(job) {
  while ((await stateOf(job)) !== 'done');
}

module.exports = { start, finished };
