let full = false;
const tank = { l: 0, set add(v) { full = (this.l += v) > 5; } };
async function go() { while (!full) { tank.add = 1; await null; } }
