export class Assigner {
  constructor(inbox, roster) {
    this.inbox = inbox;
    this.roster = roster;
  }

  async run() {
    for (;;) {
      const claim = await this.inbox.take();
      if (claim === null) return;
      this.roster.assign(claim);
    }
  }
}
