// runtimes: browser
customElements.define('x-a', class extends HTMLElement {
  constructor() { super(); console.log('make a'); }
  connectedCallback() { console.log('connect a'); }
});
customElements.define('x-b', class extends HTMLElement {
  constructor() { super(); console.log('make b'); }
  connectedCallback() { console.log('connect b'); }
});
const markup = '<x-a></x-a><x-b></x-b>';
document.body.appendChild(document.createElement('div')).innerHTML = markup;
console.log('template');
document.createElement('template').innerHTML = markup;
console.log('detached');
document.createElement('div').innerHTML = markup;
console.log('end');
