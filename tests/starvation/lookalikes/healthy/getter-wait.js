const clock = { get tick() { return new Promise((r) => setTimeout(r, 2)); } };
async function go() { for (;;) await clock.tick; }
