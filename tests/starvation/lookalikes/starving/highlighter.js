class Highlighter {
  constructor(root) {
    this.root = root;
    this.observer = new MutationObserver(() => this.paint());
    this.observer.observe(this.root, { childList: true, subtree: true });
  }
  paint() { this.root.innerHTML = '<mark>todo</mark>'; }
}
