import { EventEmitter, once } from 'node:events';

export class Link extends EventEmitter {
  isOpen = false;

  probe() {
    process.nextTick(() => this.emit('status', this.isOpen));
  }

  open() {
    setTimeout(() => (this.isOpen = true), 20);
  }

  async opened() {
    for (;;) {
      this.probe();
      const [isOpen] = await once(this, 'status');
      if (isOpen) return;
    }
  }
}
