function f(el) {
  new MutationObserver((records) => {
    if (!el.textContent.includes('(new)')) el.append(' (new)');
  }).observe(el, { childList: true });
}
