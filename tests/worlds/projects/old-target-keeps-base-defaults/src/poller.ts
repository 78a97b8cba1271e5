import { Task } from './task.js';

class Poller extends Task {
  protected ready?: Promise<void>;

  async poll(): Promise<void> {
    console.log('@waiting');
    await this.ready;
    console.log('@polled');
  }
}

new Poller().poll().then(() => console.log('@finished'));
setTimeout(() => console.log('@slow-start'), 50);
Promise.resolve().then(() => console.log('@registered'));
process.nextTick(() => console.log('@health'));
