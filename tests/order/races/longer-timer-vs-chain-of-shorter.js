// runtimes: browser
// A longer delay set before a shorter one, with deadlines that nearly meet.
setTimeout(() => console.log('21 ms'), 21);
setTimeout(() => {
  console.log('10 ms');
  setTimeout(() => console.log('10 ms more'), 10);
}, 10);
setTimeout(() => console.log('end'), 200);
