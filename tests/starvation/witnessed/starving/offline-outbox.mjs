export class Outbox {
  mails = [];
  isOnline = true;

  add(mail) {
    this.mails.push(mail);
  }

  goOffline() {
    this.isOnline = false;
  }

  async send(mail) {
    if (!this.isOnline) throw new Error('offline');
    await fetch(mail);
  }

  async flush() {
    for (;;) {
      if (!this.mails.length) break;
      const mail = this.mails.shift();
      try {
        await this.send(mail);
      } catch {
        this.mails.push(mail);
      }
    }
  }
}
