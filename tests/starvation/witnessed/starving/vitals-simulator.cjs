const { Readable, Writable } = require('node:stream');
const { pipeline } = require('node:stream/promises');

async function* readings(bed, signal) {
  for (let sample = 0; !signal.aborted; sample++) {
    yield { bed, pulse: Math.round(72 + 6 * Math.sin(sample / 40)), at: Date.now() };
  }
}

async function monitorBed(bed, durationMs, onAlarm) {
  const signal = AbortSignal.timeout(durationMs);
  let peak = 0;

  const alarms = new Writable({
    objectMode: true,
    write(reading, _encoding, done) {
      peak = Math.max(peak, reading.pulse);
      if (reading.pulse > 120) onAlarm(reading);
      done();
    },
  });

  await pipeline(Readable.from(readings(bed, signal)), alarms);
  return peak;
}

module.exports = { monitorBed };
