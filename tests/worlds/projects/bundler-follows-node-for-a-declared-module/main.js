import queue from './queue.cjs';

(queue.later ?? queue)(() => console.log('@ran'));
console.log('@queued');
