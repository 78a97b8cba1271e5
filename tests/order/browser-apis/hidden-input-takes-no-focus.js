// runtimes: browser
const i = document.body.appendChild(document.createElement('input'));
i.hidden = true;
i.onfocus = () => console.log('focus');
i.focus();
console.log('end');
