// runtimes: browser
const tc = new TaskController();
TaskSignal.any([], { priority: tc.signal }).onprioritychange = () => console.log('dependent');
tc.setPriority('background');
console.log('end');
