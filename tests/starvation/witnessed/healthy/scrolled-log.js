function f(root) {
  new MutationObserver(() => {
    root.scrollTop = root.scrollHeight;
    for (const row of root.children) row.target = root;
  }).observe(root, { childList: true, attributes: true, subtree: true });
}
