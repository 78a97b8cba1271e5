// runtimes: node-cjs
const t = new EventTarget(); let n = 0;
t.addEventListener('x', () => {});
t.addEventListener('x', e => {
  if (n++) return console.log('re-entered');
  try { t.dispatchEvent(e); } catch (x) { console.log(x.code); }
});
t.dispatchEvent(new Event('x'));
console.log('end');
