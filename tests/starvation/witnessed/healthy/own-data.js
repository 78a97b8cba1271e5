function f(root) {
  new MutationObserver(() => {
    for (const row of root.querySelectorAll('p')) { row.max = 3; row.loading = true; row.controls = []; }
  }).observe(root, { childList: true, attributes: true, subtree: true });
}
