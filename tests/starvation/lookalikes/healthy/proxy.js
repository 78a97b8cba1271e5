let reads = 0; const p = new Proxy({}, { get: () => reads++ });
async function go() { while (reads < 5) await p.anything; }
