function wrap(table) {
  const scroller = document.createElement('div');
  scroller.className = 'table-scroll';
  table.replaceWith(scroller);
  scroller.appendChild(table);
}

function makeTablesScroll(article) {
  new MutationObserver((records) => {
    if (!records.some((record) => record.addedNodes.length)) return;
    for (const table of article.querySelectorAll('table')) {
      if (!table.closest('.table-scroll')) wrap(table);
    }
  }).observe(article, { childList: true, subtree: true });
}
