// runtimes: browser
// A timer precedes every later one whose delay is no shorter, however close they are.
setTimeout(() => console.log('0 ms'), 0);
setTimeout(() => console.log('1 ms'), 1);
setTimeout(() => console.log('1 ms, set later'), 1);
setTimeout(() => console.log('2 ms'), 2);
queueMicrotask(() => setTimeout(() => console.log('2 ms, set by a microtask'), 2));
console.log('script');
