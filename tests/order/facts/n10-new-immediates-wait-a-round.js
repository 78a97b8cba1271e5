// runtimes: node-cjs node-esm
// Recursive immediates go to the next round, so the timer that ends them gets its turn.
setImmediate(() => {
  console.log('round 1, first');
  setImmediate(() => {
    console.log('round 2');
    setTimeout(() => (done = true), 2);
    setImmediate(spin);
  });
});
setImmediate(() => console.log('round 1, second'));

let done = false;
function spin() {
  if (done) console.log('the timer got in');
  else setImmediate(spin);
}
