import { EventEmitter } from "node:events";

export class Job extends EventEmitter {
  async start() {
    for (let step = 0; step < 3; step++) await null;
    this.emit("done");
  }
}
