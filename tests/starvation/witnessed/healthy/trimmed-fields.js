function f(root) {
  new MutationObserver(() => {
    for (const field of root.querySelectorAll('input[type=text]')) field.value = field.value.trim();
  }).observe(root, { childList: true, attributes: true, subtree: true });
}
