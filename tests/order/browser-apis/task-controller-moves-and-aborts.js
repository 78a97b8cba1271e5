// runtimes: browser
const slow = new TaskController({ priority: 'background' });
const doomed = new TaskController();
slow.signal.onprioritychange = (event) => console.log(event.previousPriority, 'to', event.target.priority);

scheduler.postTask(() => console.log('visible'));
scheduler.postTask(() => console.log('promoted'), { signal: slow.signal });
scheduler.postTask(() => console.log('fixed'), { signal: slow.signal, priority: 'background' });
scheduler.postTask(() => console.log('blocking'), { priority: 'user-blocking' });
scheduler.postTask(() => console.log('aborted'), { signal: doomed.signal }).catch((error) => console.log(error.name));
slow.setPriority('user-blocking');
doomed.abort();
console.log('end');
