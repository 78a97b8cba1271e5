function counter() { let n = 0; return [() => n, () => { n++; }]; }
async function go() { const [get, inc] = counter(); while (get() < 5) { await null; inc(); } }
