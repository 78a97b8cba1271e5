async function* nat() { let i = 0; while (true) { await null; yield i++; } }
function go() { const g = nat(); setInterval(() => g.next(), 2); }
