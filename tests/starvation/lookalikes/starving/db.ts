export class Db {
  private state: 'opening' | 'open' = 'opening';
  constructor() { setTimeout(() => { this.state = 'open'; }, 20); }
  async query() {
    while (this.state !== 'open') await Promise.resolve();
  }
}
