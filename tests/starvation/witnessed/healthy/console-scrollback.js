class BuildConsole {
  static MAX_LINES = 200;

  constructor(element) {
    this.element = element;
    this.dropped = 0;
    this.observer = new MutationObserver(() => this.trim());
    this.observer.observe(element, { childList: true });
  }

  print(text) {
    const line = document.createElement('div');
    line.textContent = text;
    this.element.append(line);
  }

  trim() {
    const excess = this.element.childElementCount - BuildConsole.MAX_LINES;
    if (excess > 0) {
      [...this.element.children].slice(0, excess).forEach((line) => line.remove());
      this.dropped += excess;
    }
    this.element.dataset.dropped = this.dropped;
    this.element.scrollTop = this.element.scrollHeight;
  }
}
