module.exports = (job) => process.nextTick(job);
