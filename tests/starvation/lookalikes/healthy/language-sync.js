function f(el, v) {
  new MutationObserver((records) => {
    if (el.getAttribute('lang') !== String(v)) el.setAttribute('lang', v);
  }).observe(el, { attributes: true });
}
