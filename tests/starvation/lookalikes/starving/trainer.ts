class Base { protected async breathe(): Promise<void> { await Promise.resolve(); } }
export class Trainer extends Base {
  loss = 1;
  async train() {
    while (true) { this.loss *= 0.99; await this.breathe(); }
  }
}
