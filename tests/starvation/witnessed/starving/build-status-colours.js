const PALETTE = {
  passed: '#1a7f37',
  failed: '#cf222e',
  running: '#bf8700',
};

const badges = {
  paint(badge) {
    const colour = PALETTE[badge.dataset.state];
    if (!colour || badge.style.color === colour) return;
    badge.style.color = colour;
    badge.setAttribute('aria-label', `Build ${badge.dataset.state}`);
  },

  start(board) {
    this.observer = new MutationObserver((mutations) => {
      const touched = new Set(mutations.map((mutation) => mutation.target.closest('.badge')));
      touched.forEach((badge) => badge && this.paint(badge));
    });
    this.observer.observe(board, { attributes: true, subtree: true });
  },

  stop() {
    this.observer?.disconnect();
  },
};
