function go(el) { const drop = () => mo.takeRecords();
  const mo = new MutationObserver(() => { el.setAttribute('data-n', '1'); drop(); });
  mo.observe(el, { attributes: true }); setInterval(() => { el.id = 'a'; }, 5); }
