function setup(root, name) {
  new MutationObserver((records) => {
    for (const r of records) if (r.attributeName !== name) root.setAttribute(name, Date.now());
  }).observe(root, { attributes: true });
}
