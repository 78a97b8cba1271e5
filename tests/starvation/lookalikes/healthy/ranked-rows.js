const board = document.body;

function rank() {
  const sorted = Array.from(board.children).sort((a, b) => (+a.dataset.rank || 0) - (+b.dataset.rank || 0));
  sorted.forEach((row, at) => {
    if (board.children[at] !== row) board.insertBefore(row, board.children[at]);
  });
}

new MutationObserver(() => rank()).observe(board, { childList: true, subtree: true });
rank();
