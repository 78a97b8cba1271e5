setTimeout(() => console.log('@timer'), 0);
const ids = Array.from({ length: 8000 }, (_, id) => id);
let pairs = 0;
for (const a of ids) for (const b of ids) if (a < b) pairs++;
ids.forEach((a) => ids.forEach((b) => { pairs += a > b; }));
console.log('@counted');
