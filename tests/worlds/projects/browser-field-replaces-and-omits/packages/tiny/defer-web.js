module.exports = (job) => queueMicrotask(job);
