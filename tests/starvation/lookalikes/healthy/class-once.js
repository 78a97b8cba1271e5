function f(el) {
  new MutationObserver((records) => {
    if (!el.className.includes('on')) el.classList.add('on');
  }).observe(el, { attributes: true });
}
