// runtimes: browser
const f = document.createElement('form');
f.addEventListener('formdata', () => console.log('formdata'));
new FormData(f);
console.log('end');
