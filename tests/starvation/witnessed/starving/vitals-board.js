const RANGES = {
  pulse: { low: 50, high: 110 },
  spo2: { low: 92, high: 100 },
  respiration: { low: 10, high: 22 },
};

function isOutOfRange(tile) {
  const range = RANGES[tile.dataset.vital];
  const value = parseFloat(tile.dataset.value);
  return Boolean(range) && (value < range.low || value > range.high);
}

function raise(tile) {
  tile.classList.add('alarm');
  tile.setAttribute('role', 'alert');
}

function settle(tile) {
  if (!tile.classList.contains('alarm')) return;
  tile.classList.remove('alarm');
  tile.removeAttribute('role');
}

function watchWard(ward) {
  const observer = new MutationObserver((mutations) => {
    const tiles = new Set(mutations.map(({ target }) => target.closest('[data-vital]')));
    for (const tile of tiles) {
      if (!tile) continue;
      if (isOutOfRange(tile)) raise(tile);
      else settle(tile);
    }
  });
  observer.observe(ward, { subtree: true, attributeFilter: ['data-value', 'data-vital', 'class'] });
  return observer;
}
