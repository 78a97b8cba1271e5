const { EventEmitter } = require('node:events');

class ScannerFeed extends EventEmitter {
  constructor(port) {
    super();
    this.port = port;
    this.active = true;
    this.misreads = 0;
  }

  unplug() {
    this.port = null;
  }

  async nextBarcode() {
    const raw = await this.port.read();
    return raw.trim();
  }

  async listen() {
    while (this.active) {
      try {
        this.emit('scan', await this.nextBarcode());
      } catch {
        this.misreads++;
      }
    }
  }
}

module.exports = { ScannerFeed };
