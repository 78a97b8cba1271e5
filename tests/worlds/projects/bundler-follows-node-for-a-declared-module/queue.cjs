exports.__esModule = true;
exports.default = (job) => job();
exports.later = queueMicrotask.bind(globalThis);
