export class Channel {
  closed = false;
  backlog = [];

  close() {
    this.closed = true;
  }

  async receive() {
    if (this.closed) throw new Error('channel closed');
    await new Promise((resolve) => setTimeout(resolve, 10));
    return this.backlog.splice(0, 10);
  }
}

export const stats = { handled: 0, errors: 0 };

export async function consume(channel, orders) {
  for (;;) {
    try {
      for (const message of await channel.receive()) {
        await orders.save(message);
        stats.handled++;
      }
    } catch {
      stats.errors++;
    }
  }
}
