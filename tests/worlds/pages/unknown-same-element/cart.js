class CartButton {
  items = 0;

  constructor(element) {
    element.addEventListener('click', this.add.bind(this));
    element.addEventListener('click', this);
    element.addEventListener('click', () => console.log('@focus-kept'), { capture: true });
  }

  async add() {
    console.log('@adding');
    this.items = await Promise.resolve(this.items + 1);
    console.log('@added', this.items);
  }

  handleEvent() {
    setTimeout(() => console.log('@badge-settled'), 100);
    console.log('@badge');
  }
}

window.addEventListener('click', () => console.log('@activity'), true);
new CartButton(document.querySelector('[data-add-to-cart]'));
console.log('@enhanced');
