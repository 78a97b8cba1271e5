function f(el, b) {
  new MutationObserver((records) => {
    if (b.parentNode !== el) el.append(b);
  }).observe(el, { childList: true });
}
