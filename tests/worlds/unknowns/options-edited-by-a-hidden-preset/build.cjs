const { applyPreset } = require('./presets.cjs');

const options = { minify: false, targets: ['es2022'] };
const output = { folder: 'dist', clean: true };

applyPreset(options);

if (output.clean) console.log('@cleaning', output.folder);
console.log('@compiling');

setTimeout(() => {
  if (options.minify) console.log('@minifying');
  console.log('@written');
}, 60);
