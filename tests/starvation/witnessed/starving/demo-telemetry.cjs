const { Readable, Transform } = require('node:stream');

class SimulatedVehicle extends Readable {
  constructor() {
    super({ objectMode: true });
    this.speed = 40;
  }

  _read() {
    this.speed = Math.max(0, this.speed + Math.random() * 2 - 1);
    process.nextTick(() => this.push({ kph: this.speed, at: Date.now() }));
  }
}

function toImperial() {
  return new Transform({
    objectMode: true,
    transform: (sample, _enc, next) => next(null, { ...sample, mph: sample.kph / 1.609 }),
  });
}

module.exports.startDemo = function (dashboard) {
  const vehicle = new SimulatedVehicle();
  vehicle.pipe(toImperial()).on('data', (sample) => {
    dashboard.latest = sample;
  });
  return () => vehicle.destroy();
};
