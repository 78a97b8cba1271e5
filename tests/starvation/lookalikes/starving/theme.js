function force() {
  const html = document.documentElement;
  const options = { attributes: true, attributeFilter: ['class'] };
  new MutationObserver(function () { html.classList.add('dark'); }).observe(html, options);
}
