// runtimes: browser
const price = document.createElement('p');
price.textContent = '2,00\u00a0€';
price.title = 'the "net" price';
if (price.innerHTML.includes('&nbsp;')) queueMicrotask(() => console.log('space escaped'));
if (price.outerHTML.includes('&quot;')) setTimeout(() => console.log('quote escaped'));
console.log('end');
