process.nextTick(() => console.log('main tick'));
Promise.resolve().then(() => console.log('main microtask'));

const modern = require('./modern.mjs');
modern.bump();
console.log('required', modern.default, modern.level, modern.__esModule);
try {
  require('./waits.mjs');
} catch (error) {
  console.log(error.code);
}
