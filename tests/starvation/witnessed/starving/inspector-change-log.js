const MAX_ROWS = 50;

function summarize(record) {
  const name = record.target.nodeName.toLowerCase();
  return `${name}: +${record.addedNodes.length} -${record.removedNodes.length}`;
}

function openChangeLog() {
  const panel = document.createElement('aside');
  const rows = document.createElement('ul');
  panel.className = 'change-log';
  panel.append(rows);
  document.body.append(panel);

  function log(text) {
    const row = document.createElement('li');
    row.textContent = text;
    rows.prepend(row);
    if (rows.childElementCount > MAX_ROWS) rows.lastElementChild.remove();
  }

  const observer = new MutationObserver((records) => {
    const pageChanges = records.filter((record) => record.target !== panel);
    if (pageChanges.length > 0) log(summarize(pageChanges.at(-1)));
  });
  observer.observe(document.documentElement, { childList: true, subtree: true });

  return () => {
    observer.disconnect();
    panel.remove();
  };
}
