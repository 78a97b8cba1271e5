async function* nat() { let i = 0; while (true) yield await i++; }
async function go() { const g = nat(); for await (const n of g) if (n > 3) g.return(); }
