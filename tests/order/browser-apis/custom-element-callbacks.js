// runtimes: browser
class UserCard extends HTMLElement {
  static observedAttributes = ['name'];
  constructor() {
    super();
    console.log('constructed');
    this.attachShadow({ mode: 'open' }).innerHTML = '<button>ok</button>';
  }
  connectedCallback() {
    console.log('connected');
    queueMicrotask(() => console.log('rendered'));
  }
  disconnectedCallback() {
    console.log('disconnected');
  }
  attributeChangedCallback(name, before, after) {
    console.log(name, before, after);
  }
}
const early = document.body.appendChild(document.createElement('user-card'));
early.setAttribute('name', 'early');
customElements.whenDefined('user-card').then(() => console.log('defined'));
customElements.define('user-card', UserCard);
const card = document.createElement('user-card');
card.setAttribute('name', 'Ada');
document.body.append(card);
document.body.prepend(card);
document.body.addEventListener('click', (event) => console.log('click on', event.target.tagName));
card.shadowRoot.querySelector('button').click();
card.remove();
