const { thumbnail } = require('./main.cjs');

const calls = {
  bare: [],
  options: [{ size: 64 }],
  callback: [() => {}],
  both: [{ size: 64 }, () => {}],
};
console.log('@@');
thumbnail(...calls[process.argv[2]]);
