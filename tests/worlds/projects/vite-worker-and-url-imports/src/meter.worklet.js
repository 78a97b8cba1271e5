class Meter extends AudioWorkletProcessor {
  process() {
    return true;
  }
}
registerProcessor('meter', Meter);
