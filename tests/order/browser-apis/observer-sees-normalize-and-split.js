// runtimes: browser
const p = document.createElement('p');
p.append('hello', 'world');
const mo = new MutationObserver((rs) => { for (const r of rs) console.log(r.type); });
mo.observe(p, { childList: true, characterData: true, subtree: true });
p.normalize();
queueMicrotask(() => { console.log('split'); p.firstChild.splitText(2); queueMicrotask(() => console.log('end')); });
