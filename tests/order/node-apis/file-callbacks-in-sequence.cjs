// runtimes: node-cjs
const fs = require('fs');

fs.stat(__filename, (error, stats) => {
  if (error) throw error;
  console.log('stat', stats);
  fs.open(__filename, 'r', (error, descriptor) => {
    console.log('open');
    fs.read(descriptor, Buffer.alloc(4), 0, 4, 0, () => {
      console.log('read');
      fs.close(descriptor, () => console.log('close'));
      process.nextTick(() => console.log('tick'));
    });
  });
});
const text = fs.readFileSync(__filename, 'utf8');
console.log('read at once', [text.length]);
