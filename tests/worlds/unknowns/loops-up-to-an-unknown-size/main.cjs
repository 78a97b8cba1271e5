const { jobs, pool } = require('./queue.cjs');

console.log('@draining');
while (jobs.length > 0) console.log('@job', jobs.shift());
for (let i = 0; i < pool.size; i++) console.log('@worker-stopped', i);
console.log('@drained');
