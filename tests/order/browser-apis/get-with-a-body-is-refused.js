// runtimes: browser node-cjs
fetch('data:,b', {body: 'x'}).then(() => console.log('ok'), e => console.log(e.name));
Promise.resolve().then(() => console.log('micro'));
try { new Request('data:,b', { method: 'head', body: '' }); } catch (e) { console.log(e.name); }
console.log(new Request('data:,b', { method: 'POST', body: 'x' }).clone().method);
