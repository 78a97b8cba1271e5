function spool(jobs) {
  const job = jobs.pop();
  if (job) job();
  return Promise.resolve(jobs).then(spool);
}
