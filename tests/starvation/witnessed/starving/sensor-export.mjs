import { Readable } from "node:stream";

export class SensorExport extends Readable {
  #sensor;

  constructor(sensor) {
    super({ objectMode: true });
    this.#sensor = sensor;
  }

  async #sample() {
    return { at: Date.now(), value: this.#sensor.last };
  }

  _read() {
    this.#sample().then((row) => this.push(row));
  }
}

export function watch(sensor, onRow) {
  return new SensorExport(sensor).on("data", onRow);
}
