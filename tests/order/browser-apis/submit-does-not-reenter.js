// runtimes: browser
const f = document.body.appendChild(document.createElement('form'));
let n = 0;
f.onsubmit = (e) => { e.preventDefault(); console.log('submit'); if (!n++) f.requestSubmit(); };
f.requestSubmit();
console.log('end');
