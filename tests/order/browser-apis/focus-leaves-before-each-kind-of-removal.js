// runtimes: browser
const box = document.body.appendChild(document.createElement('div'));
const focused = (parent) => { const input = parent.appendChild(document.createElement('input')); input.focus(); return input; };
box.addEventListener('focusout', (e) => console.log('focusout', e.target.isConnected));
focused(box); box.textContent = '';
console.log('emptied');
focused(box).replaceWith('text');
console.log('replaced');
const host = box.appendChild(document.createElement('div'));
focused(host.attachShadow({ mode: 'open' })); host.remove();
console.log('host removed');
const input = focused(box);
input.onblur = () => input.remove();
try { input.remove(); console.log('removed'); } catch (e) { console.log(e.name); }
