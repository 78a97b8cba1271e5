class PresaleLinks {
  constructor(code) {
    this.code = String(code).toWellFormed();
    this.observer = new MutationObserver((records) => {
      records.forEach(({ target }) => this.decorate(target));
    });
  }

  start(root) {
    this.observer.observe(root, { subtree: true, attributeFilter: ['href'] });
    root.querySelectorAll('a').forEach((link) => this.decorate(link));
  }

  decorate(link) {
    const url = URL.parse(link.href);
    if (url?.hostname !== 'tickets.example' || url.searchParams.has('presale')) return;
    url.searchParams.append('presale', this.code);
    link.href = url.toString();
  }
}
