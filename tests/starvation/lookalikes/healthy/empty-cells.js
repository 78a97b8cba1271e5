function fillCells(root) {
  new MutationObserver(() => {
    for (const cell of root.querySelectorAll('td:empty')) cell.textContent = '-';
  }).observe(root, { childList: true, subtree: true });
}
