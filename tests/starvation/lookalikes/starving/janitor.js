const janitor = {
  bin: new Set(),
  async empty() { this.bin.clear(); },
  sweep() {
    this.empty().finally(() => janitor.sweep());
  },
};
