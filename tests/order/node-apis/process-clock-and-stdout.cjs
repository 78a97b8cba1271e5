// runtimes: node-cjs
const start = process.hrtime();
const big = process.hrtime.bigint();
process.stdout.write('', () => console.log('written'));
process.nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('microtask'));
setTimeout(() => {
  const [seconds, nanoseconds] = process.hrtime(start);
  console.log(seconds * 1e9 + nanoseconds > 2e7, process.hrtime.bigint() > big, process.uptime() > 0);
}, 50);
console.log(process.getBuiltinModule('node:events') === require('events'), require('node:process') === process);
