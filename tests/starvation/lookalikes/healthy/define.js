const o = {}; let n = 0;
Object.defineProperty(o, 'ready', { get: () => ++n > 4 });
async function go() { while (!o.ready) await null; }
