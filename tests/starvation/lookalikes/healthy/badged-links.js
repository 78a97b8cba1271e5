function badgeLinks(root) {
  new MutationObserver(() => {
    for (const link of root.querySelectorAll('a:not(.badged)')) {
      link.classList.add('badged');
      link.append(document.createElement('sup'));
    }
  }).observe(root, { childList: true, subtree: true });
}
