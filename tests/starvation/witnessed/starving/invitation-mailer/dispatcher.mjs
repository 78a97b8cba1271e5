export class Dispatcher {
  queue = [];
  busy = false;

  constructor(quota, deliver) {
    Object.assign(this, { quota, deliver });
  }

  invite(address) {
    this.queue.push(address);
    this.pump();
  }

  pump() {
    if (this.busy || !this.queue.length) return;
    this.busy = true;
    this.sendNext().finally(() => {
      this.busy = false;
      this.pump();
    });
  }

  async sendNext() {
    const address = this.queue.shift();
    if (this.quota.take()) await this.deliver(address);
    else this.queue.unshift(address);
  }
}
