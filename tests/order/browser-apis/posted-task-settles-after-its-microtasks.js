// runtimes: browser
scheduler
  .postTask(() => {
    Promise.resolve().then(() => console.log('first')).then(() => console.log('second'));
    return 'value';
  })
  .then((value) => console.log(value));
scheduler.postTask(() => { throw new Error('failed'); }).catch((error) => console.log(error.message));
scheduler.postTask(() => console.log('delayed'), { delay: 60, priority: 'user-blocking' });
scheduler.postTask(() => {}, { priority: 'urgent' }).catch((error) => console.log(error.name));
