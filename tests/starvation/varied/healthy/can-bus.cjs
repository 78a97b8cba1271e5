const { setImmediate: nextTick } = require('node:timers');

const bus = {
  frames: 0,
  listen() {
    nextTick(() => this.decode());
  },
  decode() {
    this.frames++;
    process.nextTick(bus.listen.bind(bus));
  },
};

exports.open = () => bus.listen();
