const Outline = {
  page: null,
  list: null,

  init() {
    this.page = document.getElementById('page');
    this.list = this.page.querySelector('#outline');
    this.observer = new MutationObserver(this.handle.bind(this));
    this.listen();
  },

  listen() {
    this.observer.observe(this.page, { childList: true, subtree: true });
  },

  handle() {
    const headings = [...this.page.querySelectorAll('h2, h3')];
    if (headings.length === 0) return;
    this.list.replaceChildren(...headings.map((h) => this.entry(h)));
  },

  entry(heading) {
    const li = document.createElement('li');
    li.className = `level-${heading.tagName[1]}`;
    li.textContent = heading.textContent;
    return li;
  },
};
