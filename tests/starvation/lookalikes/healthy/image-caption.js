function f(el) {
  new MutationObserver((records) => {
    for (const r of records) for (const n of r.addedNodes)
      if (n instanceof HTMLImageElement) el.append(document.createElement('span'));
  }).observe(el, { childList: true });
}
