module.exports = (job) => setTimeout(job, 50);
