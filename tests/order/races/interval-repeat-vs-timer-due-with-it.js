// runtimes: browser
// The second repeat and the timer that the first one sets are due within a millisecond.
let count = 0;
const interval = setInterval(() => {
  console.log('interval', ++count);
  if (count === 1) setTimeout(() => console.log('timeout'), 19);
  else clearInterval(interval);
}, 20);
setTimeout(() => console.log('end'), 200);
