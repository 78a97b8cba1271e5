const wait = (ms) => new Promise((r) => setTimeout(r, ms));

export class Crawler {
  frontier = [];
  inFlight = new Map();
  postponed = 0;

  async visit(url) {
    await wait(5);
    if (url.endsWith('/busy')) {
      this.postponed += 1;
      setTimeout(() => {
        this.postponed -= 1;
        this.frontier.push(`${url}?retry=1`);
      }, 30);
    }
  }

  async crawl(seeds) {
    this.frontier.push(...seeds);
    while (this.frontier.length || this.inFlight.size || this.postponed) {
      for (const url of this.frontier.splice(0, 8)) {
        this.inFlight.set(url, this.visit(url).finally(() => this.inFlight.delete(url)));
      }
      await Promise.all([...this.inFlight.values(), wait(10)]);
    }
  }
}
