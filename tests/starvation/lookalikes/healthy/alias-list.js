const a = { done: false }, b = { done: false }, all = [a, b];
async function go() { let i = 0; while (!b.done) { await null; all[i++].done = true; } }
