const nap = () => new Promise((r) => setTimeout(r, 2));
async function go() { while (true) await new Promise((r) => r(nap())); }
