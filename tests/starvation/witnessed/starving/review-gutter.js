function openThreadsByLine(threads) {
  const counts = new Map();
  for (const thread of threads) {
    if (!thread.resolved) counts.set(thread.line, (counts.get(thread.line) ?? 0) + 1);
  }
  return counts;
}

function markRow(row, counts) {
  const open = counts.get(Number(row.dataset.line));
  if (open) {
    row.classList.add('has-comments');
    row.title = `${open} open`;
  }
}

function watchDiff(threads) {
  const counts = openThreadsByLine(threads);
  const table = document.getElementById('diff');
  const refresh = () => {
    for (const row of table.querySelectorAll('tr[data-line]')) markRow(row, counts);
  };
  refresh();
  new MutationObserver(refresh).observe(table, {
    childList: true,
    subtree: true,
    attributeFilter: ['class'],
  });
}
