function pin() {
  const footer = document.createElement('footer');
  function keepLast() { document.body.appendChild(footer); }
  const mo = new MutationObserver(keepLast);
  mo.observe(document.body, { childList: true });
}
