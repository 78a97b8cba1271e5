// runtimes: browser
const p = document.body.appendChild(document.createElement('div'));
const i = p.appendChild(document.createElement('input'));
p.addEventListener('focusout', () => console.log('parent focusout'));
i.addEventListener('focusout', () => console.log('own focusout'));
i.focus(); i.remove();
console.log('removed');
