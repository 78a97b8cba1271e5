'use strict';
const { Readable } = require('node:stream');

class Meter {
  watts = 0;

  update(watts) {
    this.watts = watts;
  }

  async current() {
    return { watts: this.watts, at: Date.now() };
  }
}

function readings(meter) {
  return new Readable({
    objectMode: true,
    read() {
      meter.current().then(
        (reading) => this.push(reading),
        (error) => this.destroy(error),
      );
    },
  });
}

function watchPeak(meter, onPeak) {
  let peak = 0;
  return readings(meter).on('data', ({ watts }) => {
    if (watts > peak) onPeak((peak = watts));
  });
}

module.exports = { Meter, readings, watchPeak };
