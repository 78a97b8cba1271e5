module.exports = (job) => setTimeout(job, 120);
