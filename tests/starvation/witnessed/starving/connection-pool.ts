import { setTimeout as delay } from 'node:timers/promises';

interface Connection {
  id: number;
  openedAt: number;
}

export class ConnectionPool {
  private idle: Connection[] = [];
  private readonly warmup: Promise<void>;

  constructor(size: number) {
    this.warmup = this.openAll(size);
  }

  private async openAll(size: number): Promise<void> {
    for (let id = 0; id < size; id++) {
      await delay(2);
      this.idle.push({ id, openedAt: Date.now() });
    }
  }

  async acquire(): Promise<Connection> {
    while (this.idle.length === 0) {
      await this.warmup;
    }
    return this.idle.pop()!;
  }

  release(connection: Connection): void {
    this.idle.push(connection);
  }
}
