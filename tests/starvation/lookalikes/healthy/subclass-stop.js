class Task { done = false; step() {} async run() { while (!this.done) { this.step(); await null; } } }
class Three extends Task { n = 0; step() { this.done = ++this.n > 2; } }
