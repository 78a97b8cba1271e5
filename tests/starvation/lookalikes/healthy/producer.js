let turn = 0;
async function producer() { for (let i = 0; i < 5; i++) { await null; turn++; } }
async function go() { producer(); while (turn < 5) await null; }
