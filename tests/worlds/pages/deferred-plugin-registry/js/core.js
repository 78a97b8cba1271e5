const Site = {
  plugins: [],
  use(plugin) {
    this.plugins.push(plugin);
  },
  async start() {
    for (const plugin of this.plugins) await plugin.install();
    document.dispatchEvent(new CustomEvent('site:ready'));
  },
};
