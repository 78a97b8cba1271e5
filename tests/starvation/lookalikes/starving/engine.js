class Engine {
  constructor() { this.t = 0; this.step = this.step.bind(this); }
  step() {
    this.t += 1 / 60;
    Promise.resolve().then(this.step);
  }
}
