const editorTools = {
  root: null,

  init() {
    this.root = document.getElementById('segment-editor');
    if (!this.root) return;
    this.root.insertAdjacentHTML('beforeend', '<footer id="segment-stats"></footer>');
    this.observer = new MutationObserver(this.refresh.bind(this));
    this.observer.observe(this.root, { childList: true, characterData: true, subtree: true });
  },

  countWords() {
    const cells = [...this.root.querySelectorAll('.target')];
    return cells.reduce((sum, cell) => sum + cell.textContent.split(/\s+/).filter(Boolean).length, 0);
  },

  refresh() {
    const words = this.countWords();
    document.getElementById('segment-stats').innerHTML = `<strong>${words}</strong> words`;
  },
};
