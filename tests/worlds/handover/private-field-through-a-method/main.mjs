import { replayVisits } from './visits.mjs';

class Counter {
  #count = 0;
  up() {
    this.#count++;
  }
  get count() {
    return this.#count;
  }
}

console.log('@counting');
const visits = new Counter();
replayVisits(visits);
if (visits.count) console.log('@visited');
console.log('@counted');
