class OfferBadges {
  #discounts;

  constructor(discounts) {
    this.#discounts = new Map(Object.entries(discounts));
  }

  attach(grid) {
    const observer = new MutationObserver((records) => {
      const cards = new Set();
      for (const record of records) {
        for (const node of record.addedNodes) {
          const card = node.nodeType === Node.ELEMENT_NODE && node.closest('[data-sku]');
          if (card) cards.add(card);
        }
      }
      cards.forEach((card) => this.#decorate(card));
    });
    observer.observe(grid, { childList: true, subtree: true });
    return observer;
  }

  #decorate(card) {
    const percent = this.#discounts.get(card.dataset.sku);
    if (!percent) return;
    card.querySelector('.offer')?.remove();
    const badge = document.createElement('span');
    badge.className = 'offer';
    badge.textContent = `${percent}% off`;
    card.querySelector('.price').after(badge);
  }
}
