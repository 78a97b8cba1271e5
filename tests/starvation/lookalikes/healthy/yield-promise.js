function* beats() { for (;;) yield new Promise((r) => setTimeout(r, 2)); }
async function go() { for await (const _ of beats()); }
