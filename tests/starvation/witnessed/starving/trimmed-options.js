function f(root) {
  new MutationObserver(() => {
    for (const field of root.querySelectorAll('option')) field.value = field.value.trim();
  }).observe(root, { childList: true, attributes: true, subtree: true });
}
