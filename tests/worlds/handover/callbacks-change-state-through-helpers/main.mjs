import { eachJob, onTick } from './scheduler.mjs';

const jobs = [];
function add(job) {
  jobs.push(job);
}

class Meter {
  ticks = 0;
  start() {
    onTick(() => this.up());
    if (this.ticks) console.log('@ticked');
  }
  up() {
    this.ticks++;
  }
}

console.log('@starting');
eachJob(async (job) => add(job));
if (jobs[0]) console.log('@has-work');
new Meter().start();
console.log('@started');
