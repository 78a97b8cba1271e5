export class OrderSummary {
  state = { lines: [], net: 0, tax: 0, tier: 'standard' };
  #queued = false;

  setLines(lines) {
    this.#update({ lines });
  }

  #update(patch) {
    if (Object.keys(patch).every((key) => Object.is(this.state[key], patch[key]))) return;
    this.state = { ...this.state, ...patch };
    if (this.#queued) return;
    this.#queued = true;
    Promise.resolve().then(() => this.#derive());
  }

  #derive() {
    this.#queued = false;
    const net = this.state.lines.reduce((sum, line) => sum + line.cents, 0);
    this.#update({ net, tax: Math.round(net * 0.2), tier: net >= 5000 ? 'priority' : 'standard' });
  }
}
