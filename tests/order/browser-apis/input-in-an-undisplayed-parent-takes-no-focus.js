// runtimes: browser
const d = document.body.appendChild(document.createElement('div')), i = d.appendChild(document.createElement('input'));
d.style.display = 'none';
i.onfocus = () => console.log('focus');
i.focus();
console.log('end');
