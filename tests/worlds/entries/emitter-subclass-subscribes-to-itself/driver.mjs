import { Job } from './main.mjs';

const [name, verbose] = process.argv.slice(2);
const job = new Job();
if (verbose) job.verbose();
console.log('@@');
job[name]();
