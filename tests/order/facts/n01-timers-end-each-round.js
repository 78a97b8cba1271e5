// runtimes: node-cjs node-esm
// Blocking makes each timer due. One timers pass opens the loop; later ones follow the check phase.
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() < end; );
};

setImmediate(() => {
  console.log('check, round 1');
  setImmediate(() => console.log('check, round 2'));
  setTimeout(() => console.log('timers, end of round 1'), 1);
  block(50);
});
setTimeout(() => console.log('opening timers pass'), 1);
block(50);
