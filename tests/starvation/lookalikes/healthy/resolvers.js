function gate() { const { promise, resolve } = Promise.withResolvers(); setImmediate(resolve); return promise; }
async function go() { while (true) await gate(); }
