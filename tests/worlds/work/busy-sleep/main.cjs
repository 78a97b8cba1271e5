function block(ms) { const until = Date.now() + ms; while (Date.now() < until); }
setTimeout(() => console.log('@a'), 60);
block(Number(process.env.BLOCK_MS ?? 150));
console.log('@unblocked');
setTimeout(() => console.log('@b'), 10);
setTimeout(() => console.log('@c'), 300);
