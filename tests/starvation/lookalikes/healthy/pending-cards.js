function fillCards(root) {
  new MutationObserver(() => {
    const card = root.querySelector('[data-pending]');
    if (!card) return;
    card.removeAttribute('data-pending');
    card.append(document.createElement('img'));
  }).observe(root, { childList: true, subtree: true });
}
