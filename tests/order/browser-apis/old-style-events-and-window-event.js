// runtimes: browser
var button = document.createElement('button');
document.body.appendChild(button);
button.onclick = function () { console.log('replaced'); };
button.addEventListener('click', function () { console.log('listener', event.type); button.click(); });
button.onclick = function () { console.log('handler', window.event.isTrusted); };
var click = document.createEvent('MouseEvents');
click.initEvent('click', true, true);
button.dispatchEvent(click);
button.dispatchEvent(new KeyboardEvent('keydown', { key: 'a' }));
button.onclick = null;
button.dispatchEvent(new MouseEvent('click'));
console.log('end');
