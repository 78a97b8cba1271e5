let n = 0; async function roll() { if (++n < 3 || Math.random() < 0.5) throw new Error('again'); }
async function go() { for (;;) try { return await roll(); } catch {} }
