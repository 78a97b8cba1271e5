function pointsOf(row) {
  return Number(row.dataset.points || 0);
}

function sortRows(tbody) {
  const rows = Array.from(tbody.rows);
  rows.sort((a, b) => pointsOf(b) - pointsOf(a));
  for (const row of rows) {
    tbody.appendChild(row);
  }
}

function keepSorted(tableId) {
  const tbody = document.getElementById(tableId).tBodies[0];
  const observer = new MutationObserver((mutations) => {
    if (!mutations.some((m) => m.addedNodes.length > 0)) return;
    sortRows(tbody);
    observer.takeRecords();
  });
  sortRows(tbody);
  observer.observe(tbody, { childList: true });
  return () => observer.disconnect();
}
