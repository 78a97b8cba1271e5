async function go() { const it = new Set([1, 2, 3]).values(); while (!it.next().done) await null; }
