function pinBars() {
  const top = document.createElement('header');
  const bottom = document.createElement('footer');
  document.body.prepend(top);
  document.body.append(bottom);
  new MutationObserver(() => {
    if (top.previousElementSibling != null) document.body.prepend(top);
  }).observe(document.body, { childList: true });
  new MutationObserver(() => {
    if (bottom.nextElementSibling != null) document.body.append(bottom);
  }).observe(document.body, { childList: true });
}
