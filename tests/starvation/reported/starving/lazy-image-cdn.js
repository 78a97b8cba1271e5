const CDN_WIDTHS = [320, 640, 1280];

function bestWidth(img) {
  return CDN_WIDTHS.find((width) => width >= img.clientWidth) ?? CDN_WIDTHS.at(-1);
}

function resize(img) {
  const source = img.getAttribute('data-src');
  if (!source || source.startsWith('data:')) return;
  img.setAttribute('data-src', `${source.split('?')[0]}?w=${bestWidth(img)}`);
}

class ImageGallery extends HTMLElement {
  #observer = new MutationObserver((records) => {
    for (const record of records) {
      if (record.type === 'attributes') resize(record.target);
    }
  });

  connectedCallback() {
    this.#observer.observe(this, { subtree: true, attributes: true, attributeFilter: ['data-src'] });
  }

  disconnectedCallback() {
    this.#observer.disconnect();
  }
}

customElements.define('image-gallery', ImageGallery);
