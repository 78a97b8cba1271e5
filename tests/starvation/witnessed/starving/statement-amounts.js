const money = new Intl.NumberFormat('en-GB', { style: 'currency', currency: 'GBP' });

function renderAmount(cell) {
  const pence = Number(cell.dataset.pence);
  const label = money.format(Math.abs(pence) / 100);
  if (cell.textContent === label) return;
  cell.textContent = pence < 0 ? `(${label})` : label;
  cell.classList.toggle('debit', pence < 0);
}

function enhanceStatement(table) {
  const refresh = () => {
    for (const cell of table.querySelectorAll('td[data-pence]')) renderAmount(cell);
  };
  const observer = new MutationObserver(refresh);
  observer.observe(table, { childList: true, subtree: true });
  refresh();
  return () => observer.disconnect();
}

function addTransaction(table, { payee, pence }) {
  const row = table.insertRow();
  row.insertCell().textContent = payee;
  row.insertCell().dataset.pence = pence;
}
