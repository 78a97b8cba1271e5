let ticks = 0;
const interval = setInterval(() => ticks++, 10);

setTimeout(() => {
  clearInterval(interval);
  if (ticks < 5) console.log('@starved');
  console.log('@ended');
}, 100);

let hash = 0;
for (let i = 0; i < 5e8; i++) hash ^= i;
