const { EventEmitter } = require('node:events');

class SmsThrottle extends EventEmitter {
  constructor(gateway, perSecond) {
    super();
    this.gateway = gateway;
    this.credits = perSecond;
    this.backlog = [];
    this.refill = setInterval(() => {
      this.credits = perSecond;
    }, 1000).unref();
  }

  send(to, text) {
    if (this.backlog.push({ to, text }) === 1) process.nextTick(drain, this);
  }
}

function drain(throttle) {
  while (throttle.credits > 0 && throttle.backlog.length > 0) {
    throttle.credits--;
    throttle.gateway.deliver(throttle.backlog.shift());
  }
  if (throttle.backlog.length === 0) {
    throttle.emit('drain');
    return;
  }
  process.nextTick(drain, throttle);
}

module.exports = SmsThrottle;
