import { start } from './worker.mjs';

const job = {};
start(job);
setTimeout(() => console.log('@slow'), 150);

console.log('@waiting');
while (!job.done) await new Promise((resolve) => setTimeout(resolve, 10));
console.log('@done');
