// runtimes: browser
const controller = new TaskController();
scheduler
  .postTask(async () => {
    controller.abort('stop');
    console.log('running');
    await scheduler.yield().catch((reason) => console.log('yield', reason));
  }, { signal: controller.signal })
  .then(() => console.log('resolved'), (reason) => console.log('rejected', reason));
