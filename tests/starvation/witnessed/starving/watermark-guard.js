class Watermark {
  constructor(host, text) {
    this.host = host;
    this.text = text;
    this.render();
    this.guard = new MutationObserver(this.onTamper);
    this.guard.observe(host, { childList: true });
  }

  onTamper = (records) => {
    const removed = records.flatMap((r) => [...r.removedNodes]);
    if (removed.some((n) => n.className === 'watermark')) this.restore();
  };

  restore() {
    this.host.querySelector('.watermark')?.remove();
    this.render();
  }

  render() {
    const node = document.createElement('div');
    node.className = 'watermark';
    node.textContent = this.text;
    this.host.append(node);
    this.node = node;
  }
}
