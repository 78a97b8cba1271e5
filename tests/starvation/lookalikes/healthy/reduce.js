const round = () => [1, 2].reduce((p, ms) => p.then(() => new Promise((r) => setTimeout(r, ms))), Promise.resolve());
async function go() { while (true) await round(); }
