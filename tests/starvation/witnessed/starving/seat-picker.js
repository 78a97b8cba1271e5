class SeatPicker extends HTMLElement {
  #observer = new MutationObserver(() => this.#refresh());

  connectedCallback() {
    this.addEventListener('click', (event) => {
      event.target.closest('.seat')?.classList.toggle('chosen');
    });
    this.#observer.observe(this, {
      subtree: true,
      attributes: true,
      attributeFilter: ['class', 'disabled'],
    });
  }

  disconnectedCallback() {
    this.#observer.disconnect();
  }

  #refresh() {
    const limit = Number(this.getAttribute('max') ?? 9);
    const full = this.querySelectorAll('.seat.chosen').length >= limit;
    for (const seat of this.querySelectorAll('.seat:not(.chosen)')) {
      seat.disabled = full;
    }
  }
}

customElements.define('seat-picker', SeatPicker);
