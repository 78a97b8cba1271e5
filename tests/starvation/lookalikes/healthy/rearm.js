let gate; const arm = () => { gate = new Promise((r) => setTimeout(() => { arm(); r(); }, 2)); };
async function go() { arm(); while (true) await gate; }
