// runtimes: browser
const i = document.body.appendChild(document.createElement('input'));
i.onblur = () => console.log('blur');
i.focus(); i.remove();
console.log('end');
