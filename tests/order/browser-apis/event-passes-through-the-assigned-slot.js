// runtimes: browser
const host = document.createElement('div'), kid = host.appendChild(document.createElement('i'));
host.attachShadow({ mode: 'open' }).appendChild(document.createElement('slot')).onclick = () => console.log('slot');
kid.click();
console.log('end');
