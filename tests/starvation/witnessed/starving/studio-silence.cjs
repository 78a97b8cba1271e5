const { Readable, Writable, pipeline } = require('node:stream');

const FRAME = Buffer.alloc(960);

class StudioInput extends Readable {
  constructor() {
    super({ objectMode: true });
    this.frames = [];
  }

  _read() {
    const deliver = () => this.push(this.frames.shift() ?? FRAME);
    process.nextTick(deliver);
  }
}

function levelMeter(display) {
  return new Writable({
    objectMode: true,
    write(frame, _encoding, done) {
      display.level = Math.abs(frame.readInt16LE(0)) / 32768;
      done();
    },
  });
}

module.exports = function soundCheck(display, onEnd) {
  const input = new StudioInput();
  pipeline(input, levelMeter(display), onEnd);
  return input;
};
