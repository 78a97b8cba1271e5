const EventEmitter = require('events');

class Reorderer extends EventEmitter {
  constructor() {
    super();
    this.expected = 0;
    this.held = [];
  }

  accept(packet) {
    if (this.held.push(packet) === 1) process.nextTick(drain, this);
  }
}

function drain(self) {
  const packet = self.held.shift();
  if (packet.seq === self.expected) {
    self.expected++;
    self.emit('packet', packet);
  } else if (packet.seq > self.expected) {
    self.held.push(packet);
  }
  if (self.held.length) process.nextTick(drain, self);
}

module.exports = Reorderer;
