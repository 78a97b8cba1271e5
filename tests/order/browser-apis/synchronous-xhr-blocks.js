// runtimes: browser
Promise.resolve().then(() => console.log('microtask'));
const xhr = new XMLHttpRequest();
xhr.onreadystatechange = () => console.log('state', xhr.readyState);
xhr.onloadstart = () => console.log('loadstart');
xhr.onload = () => console.log('load');
xhr.open('GET', '/data', false);
xhr.send();
console.log('status', xhr.status);
