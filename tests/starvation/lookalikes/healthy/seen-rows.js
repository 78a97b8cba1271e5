function markRows(root) {
  new MutationObserver(() => {
    for (const row of root.children) {
      if (row.matches('.seen')) continue;
      row.classList.add('seen');
      row.append(document.createElement('hr'));
    }
  }).observe(root, { childList: true, subtree: true });
}
