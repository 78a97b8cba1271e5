// runtimes: node-cjs node-esm
// A list runs all its due timers at once, and a timer made during a pass waits for the next pass.
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() < end; );
};

setTimeout(() => console.log('10 ms list, first'), 10);
setTimeout(() => {
  console.log('60 ms list');
  setTimeout(() => console.log('made during the pass'), 1);
  setImmediate(() => console.log('immediate'));
}, 60);
block(100);
setTimeout(() => console.log('10 ms list, second'), 10);
block(50);
