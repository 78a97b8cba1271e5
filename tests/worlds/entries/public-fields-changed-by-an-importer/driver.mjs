import { Badge, Job } from './main.mjs';

const [job, badge] = [new Job(), new Badge()];
if (process.argv[3]) job.tries = badge.state.count = 0;
console.log('@@');
if (process.argv[2] === 'retry') job.retry();
else badge.draw();
