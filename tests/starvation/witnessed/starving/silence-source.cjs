const { Readable } = require('stream');

const FRAME = Buffer.alloc(960);

class Mixer extends Readable {
  constructor() {
    super();
    this.frames = [];
  }

  _read() {
    process.nextTick(() => this.push(this.frames.shift() || FRAME));
  }
}

exports.monitor = function (ms) {
  const mixer = new Mixer();
  const meter = { peak: 0 };
  mixer.on('data', (pcm) => {
    meter.peak = Math.max(meter.peak, pcm.readInt16LE(0));
  });
  setTimeout(() => mixer.destroy(), ms);
  return meter;
};
