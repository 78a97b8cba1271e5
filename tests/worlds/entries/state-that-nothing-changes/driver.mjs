import { Badge, Job, save, trace, watch } from './main.mjs';

const [job, badge] = [new Job(), new Badge()];
const calls = { retry: () => job.retry(), draw: () => badge.draw(), trace, save };

watch();
for (const call of Object.values(calls)) call();
console.log('@@');
calls[process.argv[2]]();
