// Stands in for a disk that reports an error only when the file is closed.
const fs = require('node:fs');

const { close } = fs;
fs.close = (fd, callback) => close(fd, () => callback(Object.assign(new Error('i/o error'), { code: 'EIO' })));
