// runtimes: browser
requestIdleCallback(async () => {
  scheduler.postTask(() => console.log('visible'));
  scheduler.postTask(() => console.log('background'), { priority: 'background' });
  await scheduler.yield();
  console.log('resumed');
});
