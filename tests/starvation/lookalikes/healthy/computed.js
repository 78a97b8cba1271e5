const stats = { ok: 0, bad: 0 }; const bump = (k) => { stats[k]++; };
async function go() { while (stats.ok < 4) { await null; bump('ok'); } }
