class StarRating extends HTMLElement {
  static observedAttributes = ['value'];
  #queued = false;

  attributeChangedCallback(name, previous, value) {
    if (previous === null) console.log('@initial-value', value);
    else console.log('@value-changed', value);
    if (this.#queued) return;
    this.#queued = true;
    queueMicrotask(() => this.render());
  }

  connectedCallback() {
    this.dispatchEvent(new CustomEvent('rating:ready', { bubbles: true }));
    console.log('@connected');
  }

  render() {
    this.#queued = false;
    this.textContent = '*'.repeat(Number(this.getAttribute('value')));
    console.log('@stars-drawn');
  }
}

const reviews = document.getElementById('reviews');
reviews.addEventListener('rating:ready', () => console.log('@average-recomputed'));
customElements.whenDefined('star-rating').then(() => console.log('@section-revealed'));
customElements.define('star-rating', StarRating);
reviews.querySelector('star-rating').setAttribute('value', '5');
document.addEventListener('DOMContentLoaded', () => console.log('@sorted'));
console.log('@defined');
