window.Editor = {
  plugins: [],
  use(name) {
    this.plugins.push(name);
    document.dispatchEvent(new CustomEvent('editor:plugin', { detail: name }));
  },
};
document.dispatchEvent(new Event('editor:created'));
