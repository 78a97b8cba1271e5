const lease = () => ({ [Symbol.asyncDispose]: () => new Promise((r) => setTimeout(r, 2)) });
async function go() { while (true) { await using l = lease(); await null; } }
