// runtimes: node-cjs
const { callbackify, promisify, format, types } = require('util');

callbackify(async (value) => value * 2)(2, (error, value) => console.log('result', error, value));
callbackify(() => Promise.reject(null))((error) => console.log(error.code));
Promise.resolve().then(() => console.log('first')).then(() => console.log('second'));
process.nextTick(() => console.log('tick'));
promisify(setTimeout)(50, 'slept').then(console.log);
promisify(setImmediate)('immediate').then(console.log);
promisify(process.nextTick)().then(() => console.log('promised tick'));
const custom = Object.assign(() => {}, { [promisify.custom]: async () => 'custom' });
promisify(custom)().then(console.log);
console.log(format('%s=%d', 'a', 1), types.isPromise(Promise.resolve()), types.isAsyncFunction(async () => {}));
