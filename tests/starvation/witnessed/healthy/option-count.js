function setup(root, items) {
  new MutationObserver(() => {
    if (root.options.length !== items.length) root.replaceChildren(...items.map(i => new Option(i.label, i.id)));
  }).observe(root, { childList: true, subtree: true });
}
