class Cursor { constructor(p) { this.p = p; } next() { this.p.i++; } }
async function go() { const pos = { i: 0 }, c = new Cursor(pos); while (pos.i < 5) { await null; c.next(); } }
