let last = Date.now();
async function maybeYield() { if (Date.now() - last < 3) return; await new Promise(setImmediate); last = Date.now(); }
async function go() { while (true) await maybeYield(); }
