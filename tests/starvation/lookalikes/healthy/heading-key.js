function f(el) {
  let last;
  new MutationObserver((records) => {
    const key = JSON.stringify([...el.querySelectorAll('h2')].map((h) => h.id));
    if (key === last) return;
    last = key;
    el.append(document.createElement('hr'));
  }).observe(el, { childList: true });
}
