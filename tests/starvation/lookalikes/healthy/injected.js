export class Loop { constructor(o) { Object.assign(this, o); } async wait() {} async run() { for (;;) await this.wait(); } }
