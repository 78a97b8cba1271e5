const fsm = { n: 0, run() { if (++this.n > 3) this.run = () => {}; queueMicrotask(() => this.run()); } };
const go = () => fsm.run();
