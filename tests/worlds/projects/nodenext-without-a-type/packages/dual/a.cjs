exports.__esModule = true;
exports.default = (job) => process.nextTick(job);
