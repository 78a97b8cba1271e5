import pLimit from 'p-limit';

const limit = pLimit(2);
const download = async (name, ms) => {
  console.log('start', name, limit.activeCount, limit.pendingCount);
  await new Promise((resolve) => setTimeout(resolve, ms));
  console.log('end', name);
  return name;
};

const files = Object.entries({ a: 300, b: 50, c: 50, d: 50 });
const all = Promise.all(files.map(([name, ms]) => limit(download, name, ms)));
queueMicrotask(() => console.log('microtask'));
console.log('queued');
console.log((await all).join());
