function trim(node) {
  const mo = new MutationObserver((records) => {
    for (const r of records) r.target.data = r.target.data.trim();
  });
  mo.observe(node, { characterData: true });
}
