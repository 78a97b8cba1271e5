const open = new Set([1, 2]);
Promise.resolve().then(() => open.forEach((v, _, s) => s.delete(v)));
while (open.size) await null;
