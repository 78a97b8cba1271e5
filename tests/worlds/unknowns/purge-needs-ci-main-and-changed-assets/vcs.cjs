exports.changedFiles = () => (process.env.CHANGED ?? 'README.md').split(',');
