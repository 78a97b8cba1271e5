const MIN_ZOOM = 2;
const MAX_ZOOM = 19;

function clamp(value, low, high) {
  return Math.min(high, Math.max(low, value));
}

function limitZoom(map, onZoom) {
  const observer = new MutationObserver(() => {
    const requested = Number(map.dataset.zoom);
    if (Number.isNaN(requested)) return;
    const allowed = clamp(Math.round(requested), MIN_ZOOM, MAX_ZOOM);
    if (allowed !== requested) {
      map.dataset.zoom = String(allowed);
      return;
    }
    onZoom(allowed);
  });
  observer.observe(map, { attributeFilter: ['data-zoom'] });
  return () => observer.disconnect();
}
