const jobs = [1, 2, 3];
async function worker(list = jobs) {
  while (list.length) {
    await null;
    list.pop();
  }
}
worker();
while (jobs.length) await null;
