// runtimes: browser
const f = document.createElement('fieldset'), b = f.appendChild(document.createElement('button'));
f.disabled = true;
b.onclick = () => console.log('click');
b.click();
console.log('end');
