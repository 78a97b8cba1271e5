function setup(root, name) {
  new MutationObserver(() => {
    if (root.textContent.trim() === "") root.textContent = `Hello, ${name}`;
  }).observe(root, { childList: true, subtree: true });
}
