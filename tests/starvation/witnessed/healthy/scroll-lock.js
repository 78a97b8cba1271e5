const OVERLAYS = ['.modal.show', '.drawer.is-open', '.lightbox.active'];

function anyOverlayOpen() {
  return OVERLAYS.some((selector) => document.querySelector(selector) !== null);
}

function syncScrollLock() {
  const { classList } = document.body;
  classList.toggle('no-scroll', anyOverlayOpen());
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
