// runtimes: browser
// Delays are 32-bit, ids are shared, clearing stops a due timer, and an interval survives a throw.
const first = setTimeout(() => {
  console.log('2**31 wraps');
  clearTimeout(due);
}, 2 ** 31);
const due = setTimeout(() => console.log('cleared while due'), 0);
setTimeout(() => console.log('negative'), -5);
setTimeout(() => console.log('zero'), 0);
clearInterval(setTimeout(() => console.log('cleared as an interval'), 0));

let count = 0;
const interval = setInterval(() => {
  console.log('interval', ++count);
  if (count === 2) clearTimeout(interval);
  else throw new Error('the interval goes on');
}, 50);
console.log('ids', first > 0, interval !== first);
