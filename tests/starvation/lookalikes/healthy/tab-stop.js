function f(el) {
  new MutationObserver((records) => {
    if (el.tabIndex !== 0) el.setAttribute('tabindex','0');
  }).observe(el, { attributes: true });
}
