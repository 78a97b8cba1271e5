const jobs = [1, 2, 3];
async function worker() {
  const mine = jobs;
  while (mine.length) {
    await null;
    mine.pop();
  }
}
worker();
while (jobs.length) await null;
