function* nat() { for (let i = 0; ; ) yield i++; }
async function go() { for await (const n of nat().take(5)) await n; }
