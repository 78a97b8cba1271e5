class Poller { async idle(): Promise<void> {} async run() { while (true) await this.idle(); } }
class Slow extends Poller { override idle() { return new Promise<void>((r) => setTimeout(r, 2)); } }
