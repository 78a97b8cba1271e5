function addExportLink() {
  new MutationObserver(() => {
    const menu = document.querySelector('.menu');
    if (!menu || document.getElementById('export-link')) return;
    const link = document.createElement('a');
    link.id = 'export-link';
    menu.append(link);
  }).observe(document.body, { childList: true, subtree: true });
}
