// runtimes: browser
console.log(document.readyState);
document.addEventListener('readystatechange', () => console.log('now', document.readyState));
addEventListener('DOMContentLoaded', () => console.log('DOMContentLoaded'));
addEventListener('pageshow', () => console.log('pageshow'));
addEventListener('load', () => console.log('load'));
await null;
console.log('resumed');
