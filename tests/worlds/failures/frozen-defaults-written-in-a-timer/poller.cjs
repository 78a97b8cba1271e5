'use strict';

const DEFAULTS = Object.freeze({ intervalMs: 10, attempts: 0 });

class Poller {
  constructor(options) {
    this.options = options ?? DEFAULTS;
  }

  start() {
    console.log('@poller-started');
    setTimeout(() => this.poll(), this.options.intervalMs);
  }

  poll() {
    console.log('@polling');
    Promise.resolve().then(() => console.log('@metrics-sent'));
    try {
      this.options.attempts += 1;
      console.log('@attempt-counted');
    } finally {
      console.log('@poll-ended');
    }
  }
}

new Poller().start();
setTimeout(() => console.log('@poller-stopped'), 100);
console.log('@booted', process.env.REGION);
