function markRows(table) {
  new MutationObserver((records) => {
    for (const { target } of records) {
      if (target.matches(':not([data-seen])')) target.setAttribute('data-seen', '');
    }
  }).observe(table, { attributes: true, subtree: true });
}
