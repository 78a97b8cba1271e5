export class QuotaExceeded extends Error {}

export class Quota {
  constructor(limit, windowMs) {
    this.limit = limit;
    this.used = 0;
    setInterval(() => (this.used = 0), windowMs).unref();
  }

  spend() {
    if (this.used >= this.limit) throw new QuotaExceeded(`limit of ${this.limit} reached`);
    this.used += 1;
  }
}
