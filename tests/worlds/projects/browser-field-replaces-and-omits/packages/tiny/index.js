const fs = require('fs');
const defer = require('./defer.js');
exports.__esModule = true;
exports.default = (job) => (fs.stat ? job() : defer(job));
