import async from 'async';

const queue = async.queue(async ({ name, ms }) => {
  console.log('working', name);
  await new Promise((resolve) => setTimeout(resolve, ms));
}, 2);

queue.push({ name: 'video', ms: 200 }, () => console.log('done video'));
queue.push({ name: 'photo', ms: 50 }, () => console.log('done photo'));
queue.unshift({ name: 'urgent', ms: 50 }, () => console.log('done urgent'));
console.log('waiting', queue.length());
await queue.drain();
console.log('drained');
