// runtimes: node-cjs node-esm
// Any number of rounds may pass before the timer is due.
function round(count) {
  console.log('round', count);
  if (count < 4) setImmediate(round, count + 1);
}

setTimeout(() => {
  setTimeout(() => console.log('timer'), 1);
  setImmediate(round, 1);
}, 0);
process.on('exit', () => console.log('exit'));
