// runtimes: browser
class TagChip extends HTMLElement {
  static observedAttributes = ['name', 'title'];
  attributeChangedCallback(name) {
    console.log('attribute', name);
  }
}
customElements.define('tag-chip', TagChip);
const [chip, box, link] = ['tag-chip', 'div', 'a'].map((tag) => document.createElement(tag));
const observer = new MutationObserver((records) => {
  console.log('changed', records.map((record) => `${record.target.localName}.${record.attributeName}`).join());
});
for (const element of [chip, box, link]) observer.observe(element, { attributes: true });
chip.name = 'plain';
chip.disabled = true;
box.href = '/plain';
Promise.resolve().then(() => console.log('before any change'));
console.log(chip.name, chip.getAttribute('name'), 'href' in document.createElement('div'), 'href' in link);
chip.title = 'reflected';
link.href = '/reflected';
setTimeout(() => {
  for (const tag of ['input', 'option', 'progress']) {
    const control = document.createElement(tag);
    observer.observe(control, { attributes: true });
    control.value = 1;
  }
  queueMicrotask(() => console.log('after the values'));
});
