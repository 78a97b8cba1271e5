// runtimes: browser
// A continuation outranks the posted tasks of the priority that it inherits, and no higher ones.
scheduler.postTask(async () => {
  console.log('background 1');
  scheduler.postTask(() => console.log('visible, posted by background 1'));
  await scheduler.yield();
  console.log('background 1 resumes');
}, { priority: 'background' });
scheduler.postTask(() => console.log('background 2'), { priority: 'background' });
scheduler.postTask(async () => {
  console.log('visible 1');
  await scheduler.yield();
  console.log('visible 1 resumes');
});
scheduler.postTask(() => console.log('visible 2'), { priority: 'user-visible' });
scheduler.postTask(() => console.log('blocking'), { priority: 'user-blocking' });
console.log('script');
