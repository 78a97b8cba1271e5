class WordMeter extends HTMLElement {
  #observer = new MutationObserver(() => this.#refresh());

  connectedCallback() {
    this.#observer.observe(this, { childList: true, characterData: true, subtree: true });
  }

  disconnectedCallback() {
    this.#observer.disconnect();
  }

  get words() {
    const text = this.querySelector(':scope > .draft')?.textContent ?? '';
    return text.split(/\s+/).filter(Boolean).length;
  }

  #refresh() {
    const output = this.querySelector(':scope > output');
    if (output === null) return;
    output.innerHTML = `<b>${this.words}</b> ${this.words === 1 ? 'word' : 'words'}`;
  }
}

customElements.define('word-meter', WordMeter);
