(function () {
  const button = document.querySelector('.share');
  if (!button) return;

  async function shortLink(slug) {
    return `/s/${slug}`;
  }

  button.addEventListener('click', async function () {
    console.log('@sharing');
    this.title = await shortLink(this.dataset.slug);
    console.log('@link-ready');
    setTimeout(() => console.log('@tooltip-hidden'), 100);
  });
  button.addEventListener('click', () => console.log('@counted'));
  window.addEventListener('click', () => console.log('@idle-reset'));
  document.addEventListener('click', () => console.log('@popovers-closed'), true);

  console.log('@share-ready');
})();
