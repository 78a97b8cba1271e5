function keepOnTop(page) {
  const banner = document.createElement('aside');
  new MutationObserver(() => {
    const feed = page.querySelector('.feed');
    if (feed && feed.firstChild !== banner) feed.prepend(banner);
  }).observe(page, { childList: true, subtree: true });
}
