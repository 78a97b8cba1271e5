const steps = [async () => 1]; steps.push(() => new Promise((r) => setTimeout(r, 2)));
async function go() { for (;;) await Promise.all(steps.map((s) => s())); }
