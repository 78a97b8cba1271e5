// runtimes: browser
const host = document.createElement('div');
const b = host.attachShadow({ mode: 'open' }).appendChild(document.createElement('b'));
host.addEventListener('ping', () => console.log('host'));
b.dispatchEvent(new Event('ping', { composed: true }));
console.log('end');
