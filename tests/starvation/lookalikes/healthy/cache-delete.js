const cache = new Map();
async function get() { if (cache.has('k')) return cache.get('k'); await new Promise((r) => setTimeout(r, 2)); cache.set('k', 1); }
async function go() { for (;;) { if (await get()) cache.clear(); } }
