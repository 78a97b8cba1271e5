// runtimes: browser
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
scheduler.postTask(async () => {
  await sleep(10);
  scheduler.postTask(() => console.log('visible'));
  await scheduler.yield();
  console.log('background resumes');
  setTimeout(async () => {
    scheduler.postTask(() => console.log('visible again'));
    await scheduler.yield();
    console.log('a timer inherits nothing');
  }, 50);
}, { priority: 'background' });
