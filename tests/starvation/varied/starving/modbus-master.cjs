const { nextTick: defer } = require('node:process');

const registers = new Uint16Array(16);

const master = {
  address: 0,
  request() {
    this.address = (this.address + 1) % registers.length;
    defer(() => this.decode(registers[this.address]));
  },
  decode(word) {
    this.celsius = word / 10;
    defer(master.request.bind(master));
  },
};

exports.startPolling = () => master.request();
