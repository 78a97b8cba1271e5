const seen = new WeakSet();
const key = {};
for (let i = 0; i < 1e8; i++) if (i === 9e7) seen.add(key);

if (seen.has(key)) console.log('@seen');
console.log('@ended');
