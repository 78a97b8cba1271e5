function f(root) {
  const bar = root.appendChild(document.createElement('progress'));
  new MutationObserver(() => {
    const share = root.querySelectorAll('p').length ? 1 : 0;
    bar.value = share;
  }).observe(root, { childList: true, attributes: true, subtree: true });
}
