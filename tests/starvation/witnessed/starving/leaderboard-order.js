function pointsOf(row) {
  return Number(row.dataset.points || 0);
}

function sortRows(tbody) {
  const rows = Array.from(tbody.rows);
  if (rows.length < 2) return;
  rows.sort((a, b) => pointsOf(b) - pointsOf(a));
  for (const row of rows) {
    tbody.appendChild(row);
  }
}

function keepSorted(tableId) {
  const tbody = document.getElementById(tableId).tBodies[0];
  const observer = new MutationObserver((mutations) => {
    const gotRows = mutations.some((m) => m.addedNodes.length > 0);
    if (gotRows) sortRows(tbody);
  });
  sortRows(tbody);
  observer.observe(tbody, { childList: true });
  return () => observer.disconnect();
}
