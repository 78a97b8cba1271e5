const fuel = { n: 5, get left() { return this.n--; } };
async function go() { while (fuel.left) await null; }
