function go() { let ok = false; const spin = () => { if (!ok) process.nextTick(spin); }; spin(); process.nextTick(() => { ok = true; }); }
