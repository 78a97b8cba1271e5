const { EventEmitter } = require('node:events');

class MeterBridge extends EventEmitter {
  constructor(options) {
    super();
    this.options = options;
    this.on('disconnected', () => {
      if (this.options.autoReconnect !== false) this.connect();
    });
  }

  async open() {
    const { hostname, port } = new URL(this.options.address);
    return this.options.dial(hostname, Number(port) || 502);
  }

  connect() {
    this.open().then(
      (link) => this.emit('connected', link),
      (reason) => this.emit('disconnected', reason),
    );
  }
}

module.exports = { MeterBridge };
