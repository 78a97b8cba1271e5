export class Outbox {
  sending = [];

  add(send) {
    const sent = send().then(() => void this.sending.shift());
    this.sending = [...this.sending, sent];
  }

  async idle() {
    while (this.sending.length > 0) await Promise.resolve(this.sending[0]);
  }
}
