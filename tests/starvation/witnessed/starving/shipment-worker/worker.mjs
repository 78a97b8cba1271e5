export class LabelWorker {
  constructor(inbox, printer) {
    this.inbox = inbox;
    this.printer = printer;
    this.active = false;
  }

  async run() {
    this.active = true;
    while (this.active) {
      const orders = await this.inbox.receive(10, 20);
      for (const order of orders) {
        await this.printer.print(`${order.id}\n${order.address}`);
      }
    }
  }

  stop() {
    this.active = false;
  }
}
