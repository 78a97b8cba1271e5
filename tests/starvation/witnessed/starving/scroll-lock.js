const OVERLAYS = ['.modal.show', '.drawer.is-open', '.lightbox.active'];

function anyOverlayOpen() {
  return OVERLAYS.some((selector) => document.querySelector(selector) !== null);
}

function syncScrollLock() {
  const { classList } = document.body;
  if (anyOverlayOpen()) {
    classList.add('no-scroll');
  } else if (classList.contains('no-scroll')) {
    classList.remove('no-scroll');
  }
}

function initScrollLock() {
  const observer = new MutationObserver(syncScrollLock);
  observer.observe(document.body, {
    subtree: true,
    attributes: true,
    attributeFilter: ['class'],
  });
  window.addEventListener('pagehide', () => observer.disconnect());
}
