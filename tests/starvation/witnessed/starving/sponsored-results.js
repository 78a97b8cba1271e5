const SearchResults = {
  observer: null,

  init(list) {
    this.list = list;
    this.observer = new MutationObserver(this.onChange.bind(this));
    this.observer.observe(list, { childList: true });
  },

  onChange(records) {
    if (!records.some((record) => record.addedNodes.length > 0)) return;
    const sponsored = this.list.querySelectorAll(':scope > .sponsored');
    for (const item of sponsored) this.pin(item);
  },

  pin(item) {
    if (this.list.firstElementChild !== item) this.list.prepend(item);
  },

  destroy() {
    this.observer?.disconnect();
    this.observer = null;
  },
};
