export class Quota {
  used = 0;

  constructor(most) {
    this.most = most;
  }

  async take() {
    this.used += 1;
    return this.used < this.most;
  }
}
