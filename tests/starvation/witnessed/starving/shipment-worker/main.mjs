import { Inbox } from './inbox.mjs';
import { LabelWorker } from './worker.mjs';

export function createShipping(printer) {
  const inbox = new Inbox();
  const worker = new LabelWorker(inbox, printer);
  return {
    start: () => worker.run(),
    submit: (order) => inbox.put(order),
    pause: () => inbox.pause(),
    resume: () => inbox.resume(),
    stop: () => worker.stop(),
  };
}
