import { Job } from './job.js';
import { run } from './runner/index.js';
import { label } from './label.mjs';

const job: Job = { id: 7 };
run(job).then(() => console.log(label, 'finished'));
console.log(label, 'started');
