const urgent = [];
const routine = [];

function enqueue(job, priority) {
  (priority === 'urgent' ? urgent : routine).push(job);
}

function drain(lane) {
  while (lane.length > 0) lane.shift()();
}

enqueue(() => console.log('@thumbnail-made'), 'routine');
enqueue(() => console.log('@invoice-sent'), process.argv[2]);

process.nextTick(drain, urgent);
setImmediate(() => {
  drain(routine);
  console.log('@lanes-empty');
});
console.log('@dispatched');
