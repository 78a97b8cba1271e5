class TagSummary extends HTMLElement {
  #observer = new MutationObserver(() => this.#layout());

  get limit() {
    return Number(this.getAttribute('limit') ?? 3);
  }

  connectedCallback() {
    this.#layout();
    this.#observer.observe(this, { childList: true });
  }

  disconnectedCallback() {
    this.#observer.disconnect();
  }

  #layout() {
    this.querySelector('.more')?.remove();
    const tags = this.querySelectorAll('[data-tag]');
    tags.forEach((tag, i) => (tag.hidden = i >= this.limit));
    if (tags.length <= this.limit) return;
    const more = document.createElement('span');
    more.className = 'more';
    more.textContent = `+${tags.length - this.limit}`;
    this.append(more);
  }
}

customElements.define('tag-summary', TagSummary);
