exports.applyPreset = (options) => {
  if (process.env.PRESET === 'release') options.minify = true;
  if (process.env.PRESET === 'late') setImmediate(() => (options.minify = true));
};
