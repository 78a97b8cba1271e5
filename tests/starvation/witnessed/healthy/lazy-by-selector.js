function f(root) {
  new MutationObserver(() => {
    for (const image of root.querySelectorAll('img:not([loading])')) image.loading = 'lazy';
  }).observe(root, { childList: true, attributes: true, subtree: true });
}
