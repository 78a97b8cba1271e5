process.env.SHARD = 1;
process.env.REPLICA = undefined;

const nextShard = process.env.SHARD + 1;

if (nextShard === 2) {
  console.log('@second-shard');
} else {
  console.warn('@no-such-shard', nextShard);
}

if (process.env.REPLICA !== undefined) {
  setImmediate(() => console.log('@replica-attached', process.env.REPLICA));
}
process.nextTick(() => console.log('@routed'));
console.log('@routing');
