const scoreOf = (row) => Number(row.dataset.score ?? 0);

function rankRows(body) {
  const rows = Array.from(body.querySelectorAll('tr'));
  if (rows.length < 2) return;
  const ranked = rows.slice().sort((a, b) => scoreOf(b) - scoreOf(a));
  if (ranked.every((row, index) => row === rows[index])) return;
  ranked.forEach((row) => body.appendChild(row));
}

function keepRanked(table) {
  const body = table.querySelector('tbody');
  const observer = new MutationObserver((records) => {
    if (records.some((record) => record.addedNodes.length > 0)) rankRows(body);
  });
  observer.observe(body, { childList: true });
  return () => observer.disconnect();
}
