export class Worker {
  isStopped = false;
  jobs = [];

  add(job) {
    this.jobs.push(job);
  }

  stop() {
    this.isStopped = true;
  }

  async next() {
    return this.jobs.shift();
  }

  async work() {
    if (this.isStopped) return;
    const job = await this.next();
    if (job) await job();
    return this.work();
  }
}
