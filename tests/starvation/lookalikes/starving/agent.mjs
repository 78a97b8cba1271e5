export class Agent {
  async sense() { this.seen = Date.now(); await this.plan(); }
  async plan() { await null; return this.act(); }
  async act() { this.sense(); }
}
