const state = { left: 5 };
async function go() { const s = state; while (state.left > 0) { await null; s.left--; } }
